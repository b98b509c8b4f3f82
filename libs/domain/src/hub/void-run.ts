import { dropRun } from '@chaosforge/hub';
import type { EntityManager } from 'typeorm';
import { LedgerRow } from './ledger-row.entity.js';
import { lockPlayer } from '../players/player.entity.js';
import { compacted } from '../runs/compaction.js';
import { Run } from '../runs/run.entity.js';
import { lockRun, markQueued } from '../runs/runs.js';
import { changeHub } from './hubs.js';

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
  if (!player) return false;
  const run = await lockRun(tx, id);
  if (run?.status !== 'PLAYING') return false;

  // That gives it its place in the player's history.
  await markQueued(tx, [id], now, { abandoned: true });
  await tx.update(Run, id, {
    status: 'REJECTED',
    rejection: VOIDED,
    settledAt: now,
    ...compacted(run),
  });
  const entry = await tx.findOneBy(LedgerRow, { playerId: player.id, cause: `entry:${id}` });
  const refund = entry ? -entry.amount : 0;
  await changeHub(tx, player, now, (context, hub) => dropRun(context, hub, id, refund));
  return true;
}
