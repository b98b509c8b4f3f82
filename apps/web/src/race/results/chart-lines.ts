/** The total after each floor, from 0 at the start. */
export function runningTotalsOf(points: readonly (number | null)[]): number[] {
  let total = 0;
  return [0, ...points.map((gain) => (total += gain ?? 0))];
}

const GRID_LINES_MAX = 5;

/** Round figures from 0 to the first one that is not under `most`. */
export function gridOf(most: number): number[] {
  const rough = Math.max(1, most / GRID_LINES_MAX);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, at) => at * step);
}

/** The rows that get a colour and a name: the leaders, and always the viewer's own. */
export function featuredOf<Row extends { readonly mine: boolean }>(
  rows: readonly Row[],
  count: number,
): Row[] {
  const own = rows.slice(count).find(({ mine }) => mine);
  return own ? [...rows.slice(0, count - 1), own] : rows.slice(0, count);
}
