import { compareResults, sumOf, type RankedResult, type Ruleset } from '@chaosforge/engine';
import { count, type Counts } from './tally.js';

/** A player who keeps the best of so many tries, each drawn from the counted results. */
interface Contender {
  readonly results: Counts;
  readonly tries: number;
}

/** Time is left out, so that there are few different results however many runs are counted. */
export function countResult(results: Counts, { cleared, floorReached, score }: RankedResult): void {
  count(results, JSON.stringify({ cleared, floorReached, score }));
}

/** Each result, with the chance that it is the contender's best. */
function bestsOf(
  rules: Ruleset,
  { results, tries }: Contender,
): { result: RankedResult; chance: number }[] {
  const worstFirst = Object.entries(results)
    .map(([key, runs]) => ({
      result: { ...(JSON.parse(key) as RankedResult), battleTicks: 0 },
      runs,
    }))
    .sort((a, b) => compareResults(rules, b.result, a.result));
  const total = sumOf(worstFirst, ({ runs }) => runs);
  let worse = 0;
  return worstFirst.map(({ result, runs }) => {
    const chance = ((worse + runs) / total) ** tries - (worse / total) ** tries;
    worse += runs;
    return { result, chance };
  });
}

/** The chance that one contender's best ranks above the other's. A tie does not count. */
export function chanceToOutrank(rules: Ruleset, one: Contender, other: Contender): number {
  const theirs = bestsOf(rules, other);
  return sumOf(bestsOf(rules, one), (ours) =>
    sumOf(theirs, ({ result, chance }) =>
      compareResults(rules, ours.result, result) < 0 ? ours.chance * chance : 0,
    ),
  );
}
