import { entryAt, floorPower, percentOf, roundPower } from '../src/index.js';

describe('exact powers', () => {
  it('hit whole results that floating point misses', () => {
    expect(Math.floor(1000 ** (1 / 3))).toBe(9);
    expect(floorPower([1, 1], 1000, [1, 3])).toBe(10);
    expect(floorPower([1, 1], 999, [1, 3])).toBe(9);
  });

  it('apply the factor before rounding', () => {
    expect(floorPower([1_000_000_000, 1], 2, [1, 2])).toBe(1_414_213_562);
    expect(floorPower([3, 4], 32, [8, 5])).toBe(192);
  });

  it('give every square root up to 5,000', () => {
    const values = Array.from({ length: 5001 }, (_, value) => value);
    const wrong = values.filter((value) => {
      const root = floorPower([1, 1], value, [1, 2]);
      return root * root > value || (root + 1) * (root + 1) <= value;
    });
    expect(wrong).toEqual([]);
  });

  it('round halves up', () => {
    expect([149, 150, 250].map((times) => roundPower([times, 200], 4, [1, 2]))).toEqual([1, 2, 3]);
  });
});

it('takes a percentage with no error of floating point', () => {
  expect(Math.floor(100 * 1.15)).toBe(114);
  expect([percentOf(100, 115), percentOf(7, 45)]).toEqual([115, 3]);
});

it('throws on a missing entry, but not on a falsy one', () => {
  expect(entryAt([0], 0)).toBe(0);
  expect(() => entryAt([0], 1)).toThrow('No entry 1 in a list of 1.');
});
