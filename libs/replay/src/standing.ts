import type { RunResult } from '@chaosforge/engine';
import canonicalize from 'canonicalize';
import { problem } from './problem.js';
import type { Problem } from './problem.js';
import type { Replay } from './replay.js';

/** Asks a server how a run stands. A receipt cannot say what happened after it was signed. */
export const STANDING_QUERY = `query Standing($id: ID!) {
  run(id: $id) {
    status ticket rewards { ranked } standings { rank }
    result { score meritXp floorReached ochlRemaining cleared battleTicks }
  }
}`;

/** The `run` in the answer. */
export interface Standing {
  readonly status: string;
  readonly ticket: unknown;
  readonly result: RunResult | null;
  readonly rewards: { readonly ranked: boolean } | null;
  readonly standings: readonly unknown[];
}

export type StandingCode = 'UNKNOWN_RUN' | 'DISQUALIFIED' | 'NOT_VERIFIED' | 'PLAYER_BANNED';

export function standingCheck(replay: Replay, run: Standing | null): Problem<StandingCode> | null {
  if (!run) {
    return problem(
      'UNKNOWN_RUN',
      'The server has no such run. Its player may have deleted their account.',
    );
  }
  if (run.status === 'DISQUALIFIED') {
    return problem('DISQUALIFIED', 'A moderator has disqualified this run.');
  }
  if (run.status !== 'VERIFIED') {
    return problem('NOT_VERIFIED', `On the server this run is ${run.status}, and not verified.`);
  }
  if (canonicalize([run.ticket, run.result]) !== canonicalize([replay.ticket, replay.result])) {
    return problem('UNKNOWN_RUN', 'The server’s run of this id has another ticket or result.');
  }
  // Nothing else leaves the player of a ranked run without an entry on its boards.
  if (run.rewards?.ranked && run.standings.length === 0) {
    return problem('PLAYER_BANNED', 'The run is off the boards, as its player is banned.');
  }
  return null;
}
