import { randomUUID } from 'node:crypto';
import { DAY_MS, later } from '@chaosforge/platform';
import { Run } from '@chaosforge/domain/runs';
import { playPractice } from '@chaosforge/bots';

const LOGS = 40;

const played = Array.from({ length: LOGS }, (_, seed) =>
  playPractice({ chapter: 1, policy: 'standard', seed: String(seed) }),
);
let turn = 0;

/** Stores an Arena run that has been played to its end, and waits only to be submitted. */
export async function insertFinishedRun(database, playerId) {
  const { ticket, secret, actions } = played[turn++ % LOGS];
  const [id, now] = [randomUUID(), new Date()];
  await database.manager.insert(Run, {
    ...{ id, playerId, secret, actions, actionCount: actions.length },
    ...{ status: 'PLAYING', mode: 'ARENA', ruleset: ticket.ruleset, chapter: 1, sealed: false },
    ...{ startedAt: later(now, -DAY_MS), expiresAt: later(now, DAY_MS) },
    ticket: { ...ticket, runId: id, playerId, mode: 'ARENA' },
  });
  return { id, actionCount: actions.length };
}
