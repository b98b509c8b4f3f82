import { randomUUID } from 'node:crypto';
import {
  changeHub,
  Coupon,
  couponCodeOf,
  GameEvent,
  hubContextAt,
  LedgerRow,
  OrbRow,
} from '@chaosforge/domain/hub';
import { found, Refusal } from '@chaosforge/domain/refusals';
import { Clock, OrbQueue, isId } from '@chaosforge/platform';
import { lockPlayer, type Player } from '@chaosforge/domain/players';
import { openRunIdOf } from '@chaosforge/domain/runs';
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
import { HubView } from './hub.types.js';
import { assertTaken, refusalFor } from './refusals.js';

/** One player's hub, locked for the length of a transaction. */
interface Sitting {
  tx: EntityManager;
  player: Player;
  now: Date;
  inTrial: boolean;
  /** Takes the sitting's one step. A refusal is thrown, and undoes the whole sitting. */
  take: (step: (context: HubContext, hub: Hub) => HubStep) => Promise<Hub>;
}

/** Gives the hub's rules their transactions. The player's lock puts requests in single file. */
@Injectable()
export class Hubs {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
    private readonly orbQueue: OrbQueue,
  ) {}

  /** Even a look is stored, so that what is shown is what the ledger adds up to. */
  visit(playerId: string): Promise<HubView> {
    return this.sit(playerId, ({ take }) => take(visit));
  }

  act(playerId: string, action: HubAction): Promise<HubView> {
    return this.sit(playerId, async ({ tx, take, inTrial }) => {
      const asked = action.type === 'buyCosmetic' ? { ...action, inTrial } : action;
      const after = await take((context, hub) => act(context, hub, asked));
      if ('orb' in action) await tx.delete(OrbRow, { playerId, serial: action.orb });
      return after;
    });
  }

  async craft(playerId: string, order: Recipe & { serial: number }): Promise<HubView> {
    const id = randomUUID();
    const { serial, ward, poem } = order;
    const view = await this.sit(playerId, async ({ tx, take, now }) => {
      const after = await take((context, hub) => act(context, hub, { type: 'craft', ...order }));
      await tx.insert(OrbRow, { id, playerId, serial, ward, poem: tidyPoem(poem), createdAt: now });
      return after;
    });
    this.orbQueue.add([id]);
    return view;
  }

  claimEvent(playerId: string, id: string): Promise<HubView> {
    return this.sit(playerId, async (sitting) => {
      const { tx, now } = sitting;
      const running = { id, startsAt: LessThanOrEqual(now), endsAt: MoreThan(now) };
      const event = found(isId(id) ? await tx.findOneBy(GameEvent, running) : null, 'event now');
      return give(sitting, `event:${event.id}`, event.gold);
    });
  }

  redeemCoupon(playerId: string, typed: string): Promise<HubView> {
    const code = found(couponCodeOf(typed), 'coupon');
    return this.sit(playerId, async (sitting) => {
      const { tx, now } = sitting;
      const lock = { mode: 'for_no_key_update' } as const;
      const coupon = found(await tx.findOne(Coupon, { where: { code }, lock }), 'coupon');
      // First, so that a player who has had it is told so, and not that others have.
      const after = await give(sitting, `coupon:${code}`, coupon.gold);
      const { uses, usesMax, expiresAt } = coupon;
      if (expiresAt && expiresAt <= now)
        throw new Refusal('COUPON_SPENT', 'That coupon has expired.');
      if (uses === usesMax) throw new Refusal('COUPON_SPENT', 'That coupon has been used up.');
      await tx.update(Coupon, code, { uses: uses + 1 });
      return after;
    });
  }

  private sit(playerId: string, work: (sitting: Sitting) => Promise<Hub>): Promise<HubView> {
    return this.database.transaction(async (tx) => {
      const player = found(await lockPlayer(tx, playerId), 'player');
      const now = this.clock.now();
      let goldGained = 0;
      const inTrial = (await openRunIdOf(tx, playerId)) !== null;
      const take: Sitting['take'] = async (step) => {
        const taken = await changeHub(tx, player, now, step);
        assertTaken(taken);
        for (const { amounts } of taken.postings) goldGained += Math.max(0, amounts.GOLD ?? 0);
        return taken.hub;
      };
      const hub = await work({ tx, player, now, inTrial, take });
      return new HubView(hubContextAt(now), hub, player, inTrial, goldGained);
    });
  }
}

/** The ledger is the record of who has had a gift. */
async function give({ tx, player, take }: Sitting, cause: string, gold: number): Promise<Hub> {
  if (await tx.existsBy(LedgerRow, { playerId: player.id, cause })) {
    throw refusalFor('already-claimed');
  }
  return take((context, hub) => giveGold(context, hub, cause, gold));
}
