import type { Fight } from '@chaosforge/review';
import { useReviewAllowed } from '../../play/coach/use-review-allowed';
import { useJobs, type ReviewStatus } from '../../review/use-jobs';
import { useReview } from '../../review/use-review';
import type { BattleScene, RunTimeline } from '../run-timeline';
import { depthFor, type ReviewDepth, type ReviewedFloor } from './reviewed-floor';

export interface FloorReviews {
  readonly depth: ReviewDepth;
  /** Whether it is withheld because the viewer's own Daily is open on this tower. */
  readonly held: boolean;
  readonly status: ReviewStatus;
  /** Those that are ready, from the first on. */
  readonly floors: readonly ReviewedFloor[];
  readonly total: number;
  readonly retry: () => void;
}

export function fightOf({ played, state, timeline }: BattleScene): Fight {
  return { actionIndex: played, state, won: timeline.verdict === 'victory' };
}

/** Reviews a run's first `count` battles, in the review's thread, as deeply as is allowed. */
export function useFloorReviews(
  runTimeline: RunTimeline,
  wanted: ReviewDepth,
  count = Infinity,
): FloorReviews {
  const allowed = useReviewAllowed(runTimeline.ticket);
  const depth = allowed ? depthFor(runTimeline, wanted) : 'none';
  const battles = runTimeline.battles.slice(0, count);
  const whole = useReview(depth === 'whole' ? battles.map(fightOf) : null);
  const brief = useJobs(
    'margins',
    depth === 'margins' ? battles.map(({ state }) => ({ state })) : null,
  );

  const floors = battles.flatMap((battle, index) => {
    const known = whole.floors[index] ?? brief.outputs[index];
    return known ? { battle, margin: known.margin, whole: whole.floors[index] ?? null } : [];
  });
  const { status, retry } = depth === 'whole' ? whole : brief;
  const held = allowed === false && wanted !== 'none';
  return { depth, held, status, floors, total: battles.length, retry };
}
