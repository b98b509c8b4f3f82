import type { RunState } from '@chaosforge/engine';
import type { Margins } from '@chaosforge/review';
import { useShopJob, type JobResult } from './use-jobs';

/** The margins of a run as it is packed. Never give it an open decision of a ranked run. */
export function useMargins(state: RunState | null): JobResult<Margins> {
  return useShopJob('margins', state && { state });
}
