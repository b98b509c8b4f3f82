type Order<Item> = (one: Item, other: Item) => number;

/**
 * The items that stand in the wrong place: those that some longest sorted subsequence leaves out.
 * So an item that was moved is named without those that it passed. Of two neighbours that were
 * swapped, nothing tells which one moved, and both are named.
 */
export function outOfOrder<Item>(items: readonly Item[], order: Order<Item>): Item[] {
  const upTo = sortedLengths(items, order);
  const from = sortedLengths(items.toReversed(), (one, other) => order(other, one)).reverse();
  const longest = upTo.reduce((most, length) => Math.max(most, length), 0);

  // For each step of a longest subsequence, the one item that can take it, or null if several can.
  const onlyAt = new Map<number, number | null>();
  for (const [index, step] of upTo.entries()) {
    if (step + (from[index] ?? 0) - 1 === longest)
      onlyAt.set(step, onlyAt.has(step) ? null : index);
  }
  const inPlace = new Set(onlyAt.values());
  return items.filter((_, index) => !inPlace.has(index));
}

/** For each item, the length of the longest sorted subsequence that ends with it. */
function sortedLengths<Item>(items: readonly Item[], order: Order<Item>): number[] {
  const leastEnds: Item[] = [];
  return items.map((item) => {
    let [low, high] = [0, leastEnds.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (order(leastEnds[middle] as Item, item) <= 0) low = middle + 1;
      else high = middle;
    }
    leastEnds[low] = item;
    return low + 1;
  });
}
