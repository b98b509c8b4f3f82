import { currentRuleset } from '@chaosforge/content';
import { chanceToOutrank, countResult } from '../src/balance/best-of.js';

function contender(tries, ...scores) {
  const results = {};
  for (const score of scores) countResult(results, { cleared: true, floorReached: 10, score });
  return { results, tries };
}

it.each([
  ['one good run in two, tried three times', contender(3, 1, 9), contender(1, 5), 7 / 8],
  ['a rival who is better once in four, twice', contender(1, 5), contender(2, 1, 1, 1, 9), 9 / 16],
  ['a tie', contender(5, 5), contender(1, 5), 0],
])('gives the chance of the best run for %s', (_, one, other, chance) => {
  expect(chanceToOutrank(currentRuleset, one, other)).toBeCloseTo(chance);
});
