import { fatalFightOf, fightsOf, type RunLog } from './fights.js';
import { reviewFloor, type FloorReview } from './floor.js';
import { mistakesOf } from './mistakes.js';
import { defeatOf, type Defeat } from './rescue.js';

export interface Review {
  readonly floors: readonly FloorReview[];
  /** Some of those floors, worst first. */
  readonly mistakes: readonly FloorReview[];
  /** Of the last floor, if its fight ended the run. */
  readonly defeat: Defeat | null;
}

/** The whole review at once. To show it as it grows, call `reviewFloor` for each fight. */
export function reviewRun(log: RunLog): Review {
  const fights = fightsOf(log);
  const fatal = fatalFightOf(fights);
  const floors = fights.map(reviewFloor);
  return { floors, mistakes: mistakesOf(floors), defeat: fatal && defeatOf(fatal.state) };
}
