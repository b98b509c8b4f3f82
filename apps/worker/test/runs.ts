import { randomUUID } from 'node:crypto';
import { RunTransitions } from '@chaosforge/domain/runs';
import { playPractice } from '@chaosforge/bots';
import { verifyRun } from '@chaosforge/replay';

/** The first of the standard bot's chapter I runs whose result is as wanted. */
export function findReplay(wanted) {
  for (let seed = 0; seed < 100; seed++) {
    const replay = playPractice({ chapter: 1, policy: 'standard', seed: String(seed) });
    if (wanted(replay.result)) return replay;
  }
  throw new Error(`No seed gives a result for which ${wanted}`);
}

/** The same run, ended by a retreat once it has won so many floors. */
export function retreatAfter(replay, floors) {
  const fights = [...replay.actions.keys()].filter(
    (index) => replay.actions[index].type === 'fight',
  );
  const actions = [...replay.actions.slice(0, fights[floors - 1] + 1), { type: 'retreat' }];
  return { ...replay, actions, result: verifyRun({ ...replay, actions }).result };
}

/** Stores a practice run as a queued Arena run, as the API would, but tells the queue nothing. */
export async function insertQueued(
  database,
  { playerId, replay, at, ruleset = replay.ticket.ruleset },
) {
  const id = randomUUID();
  const { secret, actions } = replay;
  const ticket = { ...replay.ticket, runId: id, playerId, mode: 'ARENA', ruleset };
  await database.transaction(async (tx) => {
    const transitions = new RunTransitions(tx);
    await transitions.open({
      ...{ id, playerId, ruleset, mode: 'ARENA', chapter: 1, sealed: false },
      ...{ ticket, secret, actions, actionCount: actions.length, startedAt: at, expiresAt: at },
    });
    await transitions.queue([id], at, { abandoned: false, claim: null });
  });
  return id;
}
