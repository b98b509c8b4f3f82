import { outOfOrder } from '../src/audit/out-of-order.js';

const named = (items) => outOfOrder(items, (one, other) => one - other);

it.each([
  [[], []],
  [[1, 2, 2, 3], []],
  [
    [1, 3, 2, 4],
    [3, 2],
  ],
  [
    [3, 2, 1],
    [3, 2, 1],
  ],
  [
    [9, 2, 3, 4, 1, 5, 6],
    [9, 1],
  ],
])('of %j names %j', (items, expected) => {
  expect(named(items)).toEqual(expected);
});

it('names only the item that was moved, wherever it came from and went', () => {
  const sorted = [0, 1, 2, 3, 4, 5, 6];
  for (const from of sorted) {
    for (const to of sorted.filter((place) => Math.abs(place - from) > 1)) {
      expect(named(sorted.toSpliced(from, 1).toSpliced(to, 0, from))).toEqual([from]);
    }
  }
});
