import { fatalFightOf, fightsOf, type RunLog } from './fights.js';
import { reviewFloor, type FloorReview } from './floor.js';
import { defeatOf, type Defeat } from './rescue.js';

export interface Review {
  readonly floors: readonly FloorReview[];
  /** Of the last floor, if its fight ended the run. */
  readonly defeat: Defeat | null;
}

/** The whole review at once. To show it as it grows, call `reviewFloor` for each fight. */
export function reviewRun(log: RunLog): Review {
  const fights = fightsOf(log);
  const fatal = fatalFightOf(fights);
  return { floors: fights.map(reviewFloor), defeat: fatal && defeatOf(fatal.state) };
}
