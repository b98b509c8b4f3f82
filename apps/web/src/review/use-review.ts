import type { Fight, FloorReview } from '@chaosforge/review';
import { useJobs, type ReviewStatus } from './use-jobs';

export interface RunReview {
  readonly status: ReviewStatus;
  /** Those that are ready, from the first on. */
  readonly floors: readonly FloorReview[];
  readonly total: number;
  readonly retry: () => void;
}

/** Reviews a run floor by floor. A fight is known by the identity of its state, so keep those. */
export function useReview(fights: readonly Fight[] | null): RunReview {
  const { status, outputs, retry } = useJobs('floor', fights);
  return { status, floors: outputs, total: fights?.length ?? 0, retry };
}
