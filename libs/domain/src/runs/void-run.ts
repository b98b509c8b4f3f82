import { dropRun } from '@chaosforge/hub';
import type { EntityManager } from 'typeorm';
import { LedgerRow } from '../hub/hub.entities.js';
import { lockPlayer } from '../players/player.entity.js';
import { compacted } from './compaction.js';
import { Run } from './run.entity.js';
import { RunTransitions } from './life-cycle.js';
import { lockRun } from './runs.js';
import { changeHub } from '../hub/change-hub.js';

const VOIDED = {
  code: 'VOIDED',
  actionIndex: null,
  message: 'The server ended this run, and gave back its fee and its carried Ochl.',
};

/**
 * Ends an open run through no fault of its player: it is `REJECTED` as `VOIDED`, and its entry is
 * refunded. False if it was not open.
 */
export async function voidRun(tx: EntityManager, id: string, now: Date): Promise<boolean> {
  const owned = await tx.findOneBy(Run, { id });
  const player = owned && (await lockPlayer(tx, owned.playerId));
  // A run in a race may be nobody's.
  if (!player && !owned?.raceId) return false;
  const run = await lockRun(tx, id);
  if (run?.status !== 'PLAYING') return false;

  const transitions = new RunTransitions(tx);
  // Queueing gives it a submission number, which is its place in the player's history.
  await transitions.queue([id], now, { abandoned: true });
  await transitions.apply('reject', [id], { rejection: VOIDED, settledAt: now, ...compacted(run) });
  if (!player) return true;
  const entry = await tx.findOneBy(LedgerRow, { playerId: player.id, cause: `entry:${id}` });
  const refund = entry ? -entry.amount : 0;
  await changeHub(tx, player, now, (context, hub) => dropRun(context, hub, id, refund));
  return true;
}
