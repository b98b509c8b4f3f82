import { randomUUID } from 'node:crypto';
import { DAY_MS, later } from '@chaosforge/platform';
import { Run } from '@chaosforge/domain/runs';
import { append, EMPTY_LOG } from '@chaosforge/domain/testing';
import { playPractice } from '@chaosforge/bots';
import { batchesOf } from './client.mjs';

const LOGS = 40;

const played = Array.from({ length: LOGS }, (_, seed) =>
  playPractice({ chapter: 1, policy: 'standard', seed: String(seed) }),
);
let turn = 0;

/** Stores an Arena run that has been played to its end, and waits only to be queued. */
export function insertFinishedRun(database, playerId) {
  const { actions, ...run } = played[turn++ % LOGS];
  return insertRun(database, playerId, run, { actions, actionCount: actions.length });
}

/** The same as the site leaves it: the log in batches, with the last actions still `unsent`. */
export async function insertRunToSubmit(database, playerId) {
  const { actions, ...run } = played[turn++ % LOGS];
  const { id } = await insertRun(database, playerId, run, EMPTY_LOG);
  let from = 0;
  for (const batch of batchesOf(actions)) {
    await append(database, { runId: id, playerId }, { from, actions: batch }, new Date());
    from += batch.length;
  }
  return { id, from, unsent: actions.slice(from) };
}

async function insertRun(database, playerId, { ticket, secret }, log) {
  const [id, now] = [randomUUID(), new Date()];
  await database.manager.insert(Run, {
    ...{ id, playerId, secret, ...log },
    ...{ status: 'PLAYING', mode: 'ARENA', ruleset: ticket.ruleset, chapter: 1, sealed: false },
    ...{ startedAt: later(now, -DAY_MS), expiresAt: later(now, DAY_MS) },
    ticket: { ...ticket, runId: id, playerId, mode: 'ARENA' },
  });
  return { id };
}
