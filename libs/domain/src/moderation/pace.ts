import { SECOND_MS, type Queryable } from '@chaosforge/platform';
import type { Player } from '../players/player.entity.js';
import type { Run } from '../runs/run.entity.js';
import { fileReport } from './reports.js';

// Averages over a whole run, low enough for a player who uses the keyboard and skips every battle.
const ACTION_MS_MIN = 250;
const FLOOR_MS_MIN = SECOND_MS;

type TimedRun = Pick<Run, 'startedAt' | 'queuedAt' | 'actionCount'>;

/** From the start to the submission, both by the server's clock. */
export function playTimeMs({ startedAt, queuedAt }: TimedRun): number {
  return Math.max(0, (queuedAt ?? startedAt).getTime() - startedAt.getTime());
}

/** Flags a run for the human boards that was played faster than a human can. It still ranks. */
export async function flagInhumanPace(
  tx: Queryable,
  player: Pick<Player, 'id' | 'bot'>,
  run: TimedRun & Pick<Run, 'id' | 'floorsPassed'>,
  at: Date,
): Promise<void> {
  const humanMsMin = run.actionCount * ACTION_MS_MIN + run.floorsPassed * FLOOR_MS_MIN;
  if (player.bot || playTimeMs(run) >= humanMsMin) return;
  await fileReport(tx, {
    playerId: player.id,
    runId: run.id,
    reporterId: null,
    topic: 'PACE',
    note: '',
    createdAt: at,
  });
}
