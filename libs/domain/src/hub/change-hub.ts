import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { currentRulebook, newHub, type Hub, type HubContext, type HubStep } from '@chaosforge/hub';
import type { EntityManager } from 'typeorm';
import { rowsOf } from '@chaosforge/platform';
import { postToLedger } from './ledger.js';
import { Player } from '../players/player.entity.js';
import type { HubRow } from './hub.entities.js';

export function hubContextAt(time: Date): HubContext {
  return {
    ...currentRulebook,
    nowMs: time.getTime(),
    dice: { below: (bound) => randomInt(bound) },
  };
}

/** The hub as it was last changed. A player with no row yet has a new hub, dated from sign-up. */
export async function loadHub(db: EntityManager, player: Player): Promise<Hub> {
  const [row] = await rowsOf<Pick<HubRow, 'estate'>>(
    db,
    'SELECT estate FROM estates WHERE player_id = $1',
    [player.id],
  );
  const { meritXp, sigils, ochl, gold, seals, looks } = player;
  return {
    ...newHub(hubContextAt(player.createdAt)),
    ...row?.estate,
    balances: { MERIT: meritXp, SIGILS: sigils, OCHL: ochl, GOLD: gold },
    seals,
    looks,
  };
}

/**
 * Takes one step of the hub's rules and stores it, unless it is refused. Every balance moves through
 * here. `player` must have come from `lockPlayer` in this transaction, with no step taken since.
 */
export async function changeHub<Step extends HubStep>(
  tx: EntityManager,
  player: Player,
  at: Date,
  take: (context: HubContext, hub: Hub) => Step,
): Promise<Step> {
  const playerId = player.id;
  const step = take(hubContextAt(at), await loadHub(tx, player));
  if (!step.ok) return step;

  const { seals, looks } = step.hub;
  await tx.query(
    `INSERT INTO estates (player_id, estate) VALUES ($1, $2::jsonb - '{balances,seals,looks}'::text[])
     ON CONFLICT (player_id) DO UPDATE SET estate = excluded.estate`,
    [playerId, step.hub],
  );
  if (!isDeepStrictEqual([seals, looks], [player.seals, player.looks])) {
    await tx.update(Player, playerId, { seals: [...seals], looks });
  }
  for (const posting of step.postings) await postToLedger(tx, { playerId, at, ...posting });
  return step;
}
