import { randomUUID } from 'node:crypto';
import { parentPort } from 'node:worker_threads';
import { createPolicy, raceTurnOf } from '@chaosforge/bots';
import type { BotView } from '@chaosforge/domain/races';
import { restoreRun } from '@chaosforge/replay';

// It has no connection and is sent no secret, so it knows only what a player in that seat would.
parentPort?.on('message', ({ policy, ticket, actions, keys }: BotView) => {
  const run = restoreRun(ticket, actions, keys);
  if (!run.ok) throw new Error(run.message);
  const turn = raceTurnOf(createPolicy(policy, randomUUID()), { state: run.state, log: actions });
  parentPort?.postMessage(turn.actions);
});
