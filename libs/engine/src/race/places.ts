/** Best first, each with its place. Equals share one, and the next is left out: 1, 2, 2, 4. */
export function inPlaces<Row extends { readonly id: string }>(
  rows: readonly Row[],
  compare: (one: Row, other: Row) => number,
): (Row & { readonly place: number })[] {
  return rows
    .map((row) => ({ ...row, place: 1 + rows.filter((other) => compare(other, row) < 0).length }))
    .sort((one, other) => one.place - other.place || compareIds(one, other));
}

/** Lists equals in an order that does not depend on who sat down first. */
export function compareIds(one: { readonly id: string }, other: { readonly id: string }): number {
  return Number(one.id > other.id) - Number(one.id < other.id);
}
