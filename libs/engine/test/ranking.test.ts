import { rulesetOf } from '@chaosforge/content/test-support';
import { compareResults } from '../src/index.js';

const RESULTS = {
  richRetreat: { cleared: false, floorReached: 93, score: 99_000, battleTicks: 100 },
  slowFall: { cleared: false, floorReached: 94, score: 94_500, battleTicks: 900 },
  quickFall: { cleared: false, floorReached: 94, score: 94_500, battleTicks: 800 },
  richFall: { cleared: false, floorReached: 94, score: 95_000, battleTicks: 999 },
  clear: { cleared: true, floorReached: 90, score: 90_000, battleTicks: 999 },
};

it.each([
  [1, ['clear', 'richRetreat', 'richFall', 'quickFall', 'slowFall']],
  [2, ['clear', 'richFall', 'quickFall', 'slowFall', 'richRetreat']],
])('orders results by ruleset %i', (id, order) => {
  const compare = (one, other) => compareResults(rulesetOf(id), RESULTS[one], RESULTS[other]);
  expect(Object.keys(RESULTS).sort(compare)).toEqual(order);
  expect(compare('clear', 'clear')).toBe(0);
});
