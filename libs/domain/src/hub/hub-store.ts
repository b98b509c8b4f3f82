import { randomUUID } from 'node:crypto';
import { Clock, isId, OrbQueue } from '@chaosforge/platform';
import {
  act,
  giveGold,
  tidyPoem,
  visit,
  type Hub,
  type HubAction,
  type HubContext,
  type HubStep,
  type Recipe,
} from '@chaosforge/hub';
import { Injectable } from '@nestjs/common';
import { DataSource, LessThanOrEqual, MoreThan, type EntityManager } from 'typeorm';
import { lockPlayer, type Player } from '../players/player.entity.js';
import { found, Refusal } from '../refusals/index.js';
import { openRunIdOf } from '../runs/runs.js';
import { couponCodeOf } from './giveaway-store.js';
import { Coupon, GameEvent, LedgerRow, OrbRow } from './hub.entities.js';
import { changeHub, hubContextAt } from './change-hub.js';
import { assertAccepted, refusalFor } from './refusals.js';

/** A hub as a transaction left it. */
export interface HubSnapshot {
  context: HubContext;
  hub: Hub;
  player: Player;
  inTrial: boolean;
  goldGained: number;
}

/** One player's hub, locked for the length of a transaction. */
interface HubTransaction {
  tx: EntityManager;
  player: Player;
  now: Date;
  inTrial: boolean;
  /** Takes and stores one step. Call it once. A refusal is thrown, which rolls everything back. */
  take: (step: (context: HubContext, hub: Hub) => HubStep) => Promise<Hub>;
}

/** Applies the hub's rules to a stored hub. The player's lock makes requests go one at a time. */
@Injectable()
export class HubStore {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
    private readonly orbQueue: OrbQueue,
  ) {}

  /** Pays idle income up to now and stores it, so that the balances shown match the ledger. */
  visit(playerId: string): Promise<HubSnapshot> {
    return this.withLockedHub(playerId, ({ take }) => take(visit));
  }

  act(playerId: string, action: HubAction): Promise<HubSnapshot> {
    return this.withLockedHub(playerId, async ({ tx, take, inTrial }) => {
      const asked = action.type === 'buyCosmetic' ? { ...action, inTrial } : action;
      const after = await take((context, hub) => act(context, hub, asked));
      if ('orb' in action) await tx.delete(OrbRow, { playerId, serial: action.orb });
      return after;
    });
  }

  async craft(playerId: string, recipe: Recipe & { serial: number }): Promise<HubSnapshot> {
    const id = randomUUID();
    const { serial, ward, poem } = recipe;
    const snapshot = await this.withLockedHub(playerId, async ({ tx, take, now }) => {
      const after = await take((context, hub) => act(context, hub, { type: 'craft', ...recipe }));
      await tx.insert(OrbRow, { id, playerId, serial, ward, poem: tidyPoem(poem), createdAt: now });
      return after;
    });
    this.orbQueue.add([id]);
    return snapshot;
  }

  claimEvent(playerId: string, id: string): Promise<HubSnapshot> {
    return this.withLockedHub(playerId, async (transaction) => {
      const { tx, now } = transaction;
      const running = { id, startsAt: LessThanOrEqual(now), endsAt: MoreThan(now) };
      const event = found(isId(id) ? await tx.findOneBy(GameEvent, running) : null, 'event now');
      return give(transaction, `event:${event.id}`, event.gold);
    });
  }

  redeemCoupon(playerId: string, typed: string): Promise<HubSnapshot> {
    const code = found(couponCodeOf(typed), 'coupon');
    return this.withLockedHub(playerId, async (transaction) => {
      const { tx, now } = transaction;
      const lock = { mode: 'for_no_key_update' } as const;
      const coupon = found(await tx.findOne(Coupon, { where: { code }, lock }), 'coupon');
      // This goes first, so that a repeat is refused as already claimed, and not as used up.
      const after = await give(transaction, `coupon:${code}`, coupon.gold);
      const { uses, usesMax, expiresAt } = coupon;
      if (expiresAt && expiresAt <= now)
        throw new Refusal('COUPON_SPENT', 'That coupon has expired.');
      if (uses === usesMax) throw new Refusal('COUPON_SPENT', 'That coupon has been used up.');
      await tx.update(Coupon, code, { uses: uses + 1 });
      return after;
    });
  }

  private withLockedHub(
    playerId: string,
    work: (transaction: HubTransaction) => Promise<Hub>,
  ): Promise<HubSnapshot> {
    return this.database.transaction(async (tx) => {
      const player = found(await lockPlayer(tx, playerId), 'player');
      const now = this.clock.now();
      let goldGained = 0;
      const inTrial = (await openRunIdOf(tx, playerId)) !== null;
      const take: HubTransaction['take'] = async (step) => {
        const taken = await changeHub(tx, player, now, step);
        assertAccepted(taken);
        for (const { amounts } of taken.postings) goldGained += Math.max(0, amounts.GOLD ?? 0);
        return taken.hub;
      };
      const hub = await work({ tx, player, now, inTrial, take });
      return { context: hubContextAt(now), hub, player, inTrial, goldGained };
    });
  }
}

/** Pays a gift once: the ledger shows whether the player has had it. */
async function give(
  { tx, player, take }: HubTransaction,
  cause: string,
  gold: number,
): Promise<Hub> {
  if (await tx.existsBy(LedgerRow, { playerId: player.id, cause })) {
    throw refusalFor('already-claimed');
  }
  return take((context, hub) => giveGold(context, hub, cause, gold));
}
