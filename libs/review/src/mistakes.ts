import type { FloorReview } from './floor.js';
import { topOf } from './ranking.js';

const MISTAKES_MAX = 3;
const COST_MIN = 4;
/** One hopeless fight is no better than another, and nor is one safe fight. */
const MARGIN = { hopeless: 70, safe: 200 };
/** More than any other mistake can cost. */
const LOST_FIGHT_COST = 100;

/** The percentage of its strength that the squad needs to win. */
function strainOf(margin: number): number {
  return Math.floor(10_000 / Math.min(MARGIN.safe, Math.max(MARGIN.hopeless, margin)));
}

/** By strain, since 20 points of margin matter at 100 and little at 180. */
function costOf({ won, margin, bestMargin }: FloorReview): number {
  const decided = !won && margin < 100 && bestMargin >= 100;
  return strainOf(margin) - strainOf(bestMargin) + (decided ? LOST_FIGHT_COST : 0);
}

/** The few floors on which the most was thrown away, worst first. */
export function mistakesOf(floors: readonly FloorReview[]): FloorReview[] {
  const costly = floors.filter((floor) => costOf(floor) >= COST_MIN);
  return topOf(costly, MISTAKES_MAX, costOf);
}
