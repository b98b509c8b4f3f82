import { currentRuleset as rules } from '@chaosforge/content';
import { levelOf, levelTableOf } from '../src/index.js';

const table = levelTableOf(rules);

it('needs 175, 468 and 20,875 merit at levels 1, 2 and 29', () => {
  expect([1, 2, 29].map((level) => table[level - 1].xpToNext)).toEqual([175, 468, 20_875]);
});

it('needs exactly floor(175 × L^1.42) at all 30 levels', () => {
  const wrong = table.filter(({ level, xpToNext }) => {
    const exact = 175n ** 100n * BigInt(level) ** 142n;
    return BigInt(xpToNext) ** 100n > exact || BigInt(xpToNext + 1) ** 100n <= exact;
  });
  expect([table.length, wrong]).toEqual([30, []]);
});

it('has 4 battle slots below level 6, 6 below 14, 8 below 24, then 10', () => {
  const slots = [1, 5, 6, 13, 14, 23, 24, 30].map((level) => table[level - 1].battleSlots);
  expect(slots).toEqual([4, 4, 6, 6, 8, 8, 10, 10]);
});

it('rises a level on the very point of merit that completes it, up to 30', () => {
  const levels = [0, 174, 175, 642, 643, 1_000_000_000].map((merit) => levelOf(rules, merit));
  expect(levels).toEqual([1, 1, 2, 2, 3, 30]);
});

it('counts a negative balance, which a reversal can leave, as level 1', () => {
  expect(levelOf(rules, -500)).toBe(1);
});
