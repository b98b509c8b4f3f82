import { createHash } from 'node:crypto';
import { chance, diceFrom, pickOne, pickWeighted } from '../src/index.js';

const keyOf = (seed) => createHash('sha256').update(String(seed)).digest('hex');
const rolls = (dice, count, bound = 2 ** 32) =>
  Array.from({ length: count }, () => dice.below(bound));
const rolling = (roll) => ({ below: () => roll });

/** sfc32 as it is defined, in BigInt, with none of the engine's tricks on signed integers. */
function referenceWords(hex, count) {
  const word = (value) => BigInt.asUintN(32, value);
  let [a, b, c, counter] = hex.match(/.{8}/g).map((digits) => BigInt(`0x${digits}`));
  return Array.from({ length: count }, () => {
    const out = word(a + b + counter++);
    [a, b, c] = [b ^ (b >> 9n), word(c * 9n), word(((c << 21n) | (c >> 11n)) + out)];
    return Number(out);
  });
}

describe('dice', () => {
  it.each([keyOf(1), 'f'.repeat(64), '0'.repeat(64)])('are sfc32, on each half of %s', (key) => {
    expect(rolls(diceFrom(key), 200)).toEqual(referenceWords(key.slice(0, 32), 200));
    expect(rolls(diceFrom(key, 1), 200)).toEqual(referenceWords(key.slice(32), 200));
  });

  it('show every face about equally often', () => {
    const thrown = rolls(diceFrom(keyOf(2)), 12_000, 6);
    const counts = [0, 1, 2, 3, 4, 5].map((face) => thrown.filter((roll) => roll === face).length);
    expect(Math.min(...counts)).toBeGreaterThan(1850);
    expect(Math.max(...counts)).toBeLessThan(2150);
  });

  it('need a whole key', () => {
    expect(() => diceFrom('')).toThrow('A draw key is 64 hex digits.');
  });
});

it('makes a chance of 30% true on 30 rolls in 100, and rolls nothing for 0%', () => {
  expect([chance(rolling(29), 30), chance(rolling(30), 30)]).toEqual([true, false]);
  const [used, fresh] = [diceFrom(keyOf(3)), diceFrom(keyOf(3))];
  expect(chance(used, 0)).toBe(false);
  expect(rolls(used, 1)).toEqual(rolls(fresh, 1));
});

it('picks by place, or by weight and never what weighs nothing', () => {
  expect(pickOne(rolling(1), ['a', 'b'])).toBe('b');
  const words = ['a', '', 'ccc'];
  const picks = [0, 1, 2, 3].map((roll) =>
    pickWeighted(rolling(roll), words, (word) => word.length),
  );
  expect(picks).toEqual(['a', 'ccc', 'ccc', 'ccc']);
  expect(() => pickWeighted(diceFrom(keyOf(4)), [''], () => 0)).toThrow('every weight is zero');
});
