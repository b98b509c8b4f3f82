import type { ReviewedFloor } from './reviewed-floor';

/** The margin at which the squad just wins. */
export const BREAK_EVEN = 100;

const GRID = [25, 50, BREAK_EVEN, 200, 400, 800];
/** Every chart spans at least this much, so that a few points never fill it. */
const LEAST = { low: 70, high: 160 };
/** One hopeless fight is no better than another, so all below this lie on the chart's foot. */
const LOWEST = 25;
/** The percentages of the chart's height that are left free: the top is for a bar's figures. */
const FREE = { foot: 5, top: 15 };

export interface MarginScale {
  /** The margins that have a line across the chart. */
  readonly grid: readonly number[];
  /** From 0 at the chart's foot to 100 at its top. */
  readonly heightOf: (margin: number) => number;
}

/** It is logarithmic: twice as strong lies as far above the line as half as strong lies below. */
export function marginScaleOf(floors: readonly ReviewedFloor[]): MarginScale {
  const margins = floors.flatMap(({ margin, whole }) => [
    margin,
    whole?.bestMargin ?? margin,
    whole?.bossMargin ?? margin,
  ]);
  const low = Math.max(LOWEST, Math.min(LEAST.low, ...margins));
  const high = Math.max(LEAST.high, ...margins);
  const shareOf = (margin: number): number =>
    Math.log(Math.max(margin, low) / low) / Math.log(high / low);
  return {
    grid: GRID.filter((margin) => margin >= low && margin <= high),
    heightOf: (margin) => FREE.foot + (100 - FREE.foot - FREE.top) * shareOf(margin),
  };
}
