import type { RunState } from '@chaosforge/engine';
import type { Defeat } from '@chaosforge/review';
import { useShopJob, type JobResult } from './use-jobs';

/** How close a lost fight was, and its rescue. `state` is the run just before the `fight`. */
export function useDefeat(state: RunState | null): JobResult<Defeat> {
  return useShopJob('defeat', state);
}
