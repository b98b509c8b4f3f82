import type { RunState } from '@chaosforge/engine';
import type { Defeat } from '@chaosforge/review';
import { useShopJob, type JobResult } from './use-jobs';

/**
 * How close a lost fight was, and its rescue. `state` is the run just before the `fight`. Only a
 * puzzle's hint gives `mustWinKey`, the key that the puzzle is fought with.
 */
export function useDefeat(state: RunState | null, mustWinKey?: string): JobResult<Defeat> {
  return useShopJob('defeat', state && { state, mustWinKey });
}
