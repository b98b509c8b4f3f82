import { currentRuleset as rules } from '@chaosforge/content';
import { recoverFatigue } from '../src/index.js';

const HOUR_MS = 3_600_000;
const tired = Object.freeze({ cave_rat: 100, yeti: 700 });

it('recovers 0.15 an hour', () => {
  expect(recoverFatigue(rules, tired, HOUR_MS)).toEqual({ cave_rat: 250, yeti: 850 });
});

it('recovers in whole thousandths, rounded down', () => {
  expect([23_999, 24_000].map((ms) => recoverFatigue(rules, tired, ms).yeti)).toEqual([700, 701]);
});

it('stops at 1, where a species leaves the list', () => {
  expect(recoverFatigue(rules, tired, 2 * HOUR_MS)).toEqual({ cave_rat: 400 });
  expect(recoverFatigue(rules, tired, 1000 * HOUR_MS)).toEqual({});
});

it('does not tire when the clock steps back', () => {
  expect(recoverFatigue(rules, tired, -HOUR_MS)).toEqual(tired);
});
