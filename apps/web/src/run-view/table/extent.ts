import { pointsOf, type Cells } from '@chaosforge/engine';

/** The columns and rows that it takes to show these cells. */
export function extentOf(cells: Cells): { columns: number; rows: number } {
  const points = pointsOf(cells);
  return {
    columns: Math.max(...points.map(({ x }) => x)) + 1,
    rows: Math.max(...points.map(({ y }) => y)) + 1,
  };
}
