import type { ChallengeParams } from '../challenge/challenge-params';
import { challengedReplayOf, practiceReplayOf } from '../run/practice-replay';
import type { Progress } from '../run/progress';
import type { Run } from '../run/use-run';
import { puzzleFloorOf } from './puzzle';

/** The puzzle that a run is at, as it was set and not as it has been packed since. */
export function puzzleParamsOf(progress: Progress): ChallengeParams | null {
  const floor = puzzleFloorOf(progress);
  const source = floor && (progress.save.challenge?.runId ?? challengedReplayOf(progress.save));
  return floor && source ? { goal: 'retry', source, floor } : null;
}

/** Opens the fight that ended a run. That takes its secret, which a server gives with its verdict. */
export function retryOf({ progress, sync }: Run): ChallengeParams | 'afterVerdict' | null {
  const floor = progress.state.outcomes.length;
  if (!sync) {
    const source = practiceReplayOf(progress.save);
    return puzzleParamsOf(progress) ?? (source && { goal: 'retry', source, floor });
  }
  const { status = 'PLAYING', sealed } = sync.serverRun ?? {};
  if (status === 'PLAYING' || status === 'QUEUED') return 'afterVerdict';
  if (status !== 'VERIFIED' || sealed) return null;
  return { goal: 'retry', source: progress.save.ticket.runId, floor };
}
