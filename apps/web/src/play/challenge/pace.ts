import { compareResults, resultOf } from '@chaosforge/engine';
import type { Action, FloorOutcome, RunState } from '@chaosforge/engine';
import { simulate, type RunSecrets } from '@chaosforge/replay';
import { challengedReplayOf } from '../run/practice-replay';
import { hasEnded, type Progress } from '../run/progress';
import { secretsOf } from '../run/save-format';

export interface FloorPace extends FloorOutcome {
  /** The run's score, had it stopped after this battle. */
  readonly score: number;
}

interface PaceRow {
  /** Null for a run that has not fought on this floor. */
  readonly own: FloorPace | null;
  readonly rival: FloorPace | null;
  /** The own score less the rival's. A run that has ended stays at its last score. */
  readonly gap: number | null;
}

export interface Pace {
  readonly name: string | null;
  readonly rows: readonly PaceRow[];
  /** By the order of a score board, once the run has ended. */
  readonly standing: 'ahead' | 'behind' | 'level' | null;
}

function floorsOf(secrets: RunSecrets, actions: readonly Action[]): FloorPace[] {
  const floors: FloorPace[] = [];
  const onState = (state: RunState): void => {
    const last = state.outcomes.at(-1);
    // What is sold before a retreat counts toward the last floor.
    if (last && (state.outcomes.length > floors.length || state.phase === 'ended'))
      floors[state.outcomes.length - 1] = { ...last, score: resultOf(state).score };
  };
  simulate(secrets, actions, { onState });
  return floors;
}

/** A run beside the one that it is to beat, floor by floor. Null if there is none. */
export function paceOf(progress: Progress): Pace | null {
  const { save, state } = progress;
  const secrets = secretsOf(save);
  const replay = save.challenge?.goal === 'beat' ? challengedReplayOf(save) : null;
  if (!secrets || !replay) return null;
  const ended = hasEnded(progress);
  const own = floorsOf(secrets, [...save.actions, ...save.moves.flat()]);
  const rival = floorsOf(replay, replay.actions);
  const result = resultOf(state);

  const rows = Array.from({ length: Math.max(own.length, rival.length) }, (_, floor): PaceRow => {
    const score = own[floor]?.score ?? (ended ? result.score : null);
    const gap = score === null ? null : score - (rival[floor] ?? replay.result).score;
    return { own: own[floor] ?? null, rival: rival[floor] ?? null, gap };
  });
  const order = compareResults(state.rules, result, replay.result);
  const standing = order < 0 ? 'ahead' : order > 0 ? 'behind' : 'level';
  return { name: save.challenge?.name ?? null, rows, standing: ended ? standing : null };
}
