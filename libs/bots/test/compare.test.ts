import { currentRuleset, rulesetOf } from '@chaosforge/content';
import { compareResults } from '@chaosforge/engine';
import { playDuel } from '../src/compare/duel.js';
import { isNoise, leadIntervalOf } from '../src/compare/interval.js';
import { createPolicy, playPractice } from '../src/index.js';
import { botDice } from '../src/policies/index.js';

describe('the interval', () => {
  const TRIALS = 2_000;

  /** The share of seeded comparisons whose interval passes a test. Chances are in percent. */
  function shareOf(test, { seeds, win, loss }) {
    const dice = botDice(`${seeds} ${win} ${loss}`);
    let passed = 0;
    for (let trial = 0; trial < TRIALS; trial++) {
      const outcomes = { wins: 0, losses: 0, ties: 0 };
      for (let seed = 0; seed < seeds; seed++) {
        const roll = dice.below(100);
        outcomes[roll < win ? 'wins' : roll < win + loss ? 'losses' : 'ties'] += 1;
      }
      if (test(leadIntervalOf(outcomes))) passed += 1;
    }
    return passed / TRIALS;
  }

  // prettier-ignore
  const CHANCES = [[50, 50], [10, 10], [60, 30], [3, 0], [2, 95], [100, 0]];
  const CASES = [1, 4, 10, 30, 200].flatMap((seeds) => CHANCES.map((pair) => [seeds, ...pair]));

  it.each(CASES)('of %d seeds covers the lead of %d%% over %d%%', (seeds, win, loss) => {
    const lead = (win - loss) / 100;
    const covers = ([low, high]) => low <= lead && lead <= high;

    // 95%, less two standard errors of so many trials.
    expect(shareOf(covers, { seeds, win, loss })).toBeGreaterThan(0.94);
  });

  it('is narrow enough to tell 60 from 40 in most comparisons of 200 seeds', () => {
    expect(shareOf(isNoise, { seeds: 200, win: 60, loss: 40 })).toBeLessThan(0.25);
  });

  it('takes five wins of five for noise, and not six of six', () => {
    const sweep = (wins) => isNoise(leadIntervalOf({ wins, losses: 0, ties: 0 }));

    expect([5, 6].map(sweep)).toEqual([true, false]);
  });
});

describe('a duel', () => {
  const [random, standard] = ['random', 'standard'].map(
    (name) => (seed) => createPolicy(name, seed),
  );

  it.each([currentRuleset, rulesetOf(1)])('ranks runs as a board of ruleset $id', async (rules) => {
    const reseeded = (seed) => random(`other ${seed}`);
    const outcomes = new Set();
    for (const seed of ['1', '2', '3', '4', '5', '6']) {
      const [one, other] = [random, reseeded].map(
        (make) => playPractice({ rules, chapter: 1, seed, policy: make(seed) }).result,
      );
      const outcome = await playDuel({ rules, chapter: 1 }, [random, reseeded], seed);

      expect(outcome).toBe(
        ['wins', 'ties', 'losses'][Math.sign(compareResults(rules, one, other)) + 1],
      );
      outcomes.add(outcome);
    }
    expect([...outcomes]).toEqual(expect.arrayContaining(['wins', 'losses']));
  });

  it('is won by the racer with the better place, in either seat', async () => {
    const race = { rules: currentRuleset, chapter: 1, raceFloors: 5 };

    expect(await playDuel(race, [standard, random], '1')).toBe('wins');
    expect(await playDuel(race, [random, standard], '1')).toBe('losses');
  });
});
