import type { Replay } from '@chaosforge/replay';
import { GOALS, type Goal } from '../run/save-format';

/** Stands for a run's id when the replay itself follows the `#`, which no server is sent. */
export const IN_LINK = 'link';

/** Which run to set out from, and to what end. */
export interface ChallengeParams {
  readonly goal: Goal;
  /** The id of a verified run, or a replay that the server does not have. */
  readonly source: string | Replay;
  /** The floor of the fight to try again, counted from 1. By default the last that was lost. */
  readonly floor?: number;
}

export function challengeParamsOf(query: URLSearchParams): ChallengeParams | null {
  const goal = GOALS.find((name) => query.has(name));
  if (!goal) return null;
  const floor = query.has('floor') ? Number(query.get('floor')) : undefined;
  return { goal, source: query.get(goal) ?? '', floor };
}
