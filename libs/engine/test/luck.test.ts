import {
  aRun,
  aStart,
  attempt,
  fight,
  keyOf,
  lab,
  realItem,
  slayer,
  times,
} from '@chaosforge/content/test-support';
import { itemOddsOf, newItem, pickByTries, separateDiceFrom, sumOf } from '../src/index.js';
import { itemLotteryOf, fittingLotteryOf } from '../src/run/odds.js';

/** Pearson's statistic in standard deviations above its mean. Chance keeps it under 4. */
function misfitOf(picks, odds) {
  const total = sumOf(odds, ({ weight }) => weight);
  const possible = odds.filter(({ weight }) => weight > 0);
  const counts = new Map(possible.map(({ pick }) => [pick, 0]));
  for (const pick of picks) counts.set(pick, counts.get(pick) + 1);
  expect(counts.size).toBe(possible.length);
  const statistic = sumOf(possible, ({ pick, weight }) => {
    const expected = (picks.length * weight) / total;
    return (counts.get(pick) - expected) ** 2 / expected;
  });
  const freedom = possible.length - 1;
  return (statistic - freedom) / Math.sqrt(2 * freedom);
}

describe('separate dice', () => {
  it.each([1, 2, 256])('roll independently of those whose name is %i more', (gap) => {
    const pairs = times(4000, (seed) => {
      const diceOf = separateDiceFrom(keyOf(seed), 0);
      return diceOf(512).below(8) * 8 + diceOf(512 + gap).below(8);
    });
    expect(
      misfitOf(
        pairs,
        times(64, (pick) => ({ pick, weight: 1 })),
      ),
    ).toBeLessThan(4);
  });

  it('come from their own half of the key alone', () => {
    const roll = (key, half) => separateDiceFrom(key, half)(7).below(2 ** 30);
    const spliced = keyOf(1).slice(0, 32) + keyOf(2).slice(32);
    expect([roll(spliced, 0), roll(spliced, 1)]).toEqual([roll(keyOf(1), 0), roll(keyOf(2), 1)]);
  });
});

describe('a pick by tries', () => {
  // Under the high ceiling, about half of the picks run out of tries.
  it.each([5, 200])('keeps the odds under a ceiling of %i', (ceiling) => {
    const odds = [0, 1, 2, 5].map((weight) => ({ pick: weight, weight }));
    const lottery = { entries: odds, weightOf: ({ weight }) => weight, ceiling };
    const diceOf = separateDiceFrom(keyOf(ceiling), 0);
    const picks = times(4000, (name) => pickByTries(diceOf(name), lottery).pick);
    expect(misfitOf(picks, odds)).toBeLessThan(4);
  });
});

describe('a shop', () => {
  const positions = ['knight', 'ochler', 'chimera_sage'];
  const squad = positions.map((position) => ({ position }));
  const extra = newItem(99, realItem('dagger'), 1, 0);

  function wares(rules, stash, rerolls) {
    const run = { ...aStart({ rules, squad, chapter: 3 }), stash };
    return times(rerolls, (seed) => attempt(run, { type: 'reroll' }, seed).state.offers)
      .flat()
      .map(({ spec }) => spec);
  }

  it('stocks each item at the odds that the codex shows', () => {
    const starters = positions.map((id) => ({ spec: lab.positions[id].starter }));
    const odds = itemOddsOf({ rules: lab, floor: 21, positions, owned: [...starters, extra] });
    const items = wares(lab, [extra], 2000).filter(({ kind }) => kind === 'item');
    expect(misfitOf(items, odds)).toBeLessThan(4);
  });

  it('has no weight above its ceiling, on any floor, with everything owned', () => {
    const owned = lab.items.map((spec) => ({ spec }));
    const contexts = times(100, (index) => ({ rules: lab, floor: index + 1, positions, owned }));
    const lotteries = contexts.flatMap((context) => [
      itemLotteryOf(context),
      fittingLotteryOf(context),
    ]);
    const over = lotteries.filter(({ entries, weightOf, ceiling }) =>
      entries.some((entry) => weightOf(entry) > ceiling),
    );
    expect(over).toEqual([]);
  });

  it('changes only to an item that has become likelier, which shared dice do not', () => {
    const changedTo = (rules) => {
      const [before, after] = [[], [extra]].map((stash) => wares(rules, stash, 200));
      const changed = after.filter((spec, place) => spec !== before[place] && spec.kind === 'item');
      return [...new Set(changed.map(({ id }) => id))];
    };
    expect(changedTo(lab)).toEqual(['dagger']);
    expect(changedTo({ ...lab, separateDice: false }).length).toBeGreaterThan(10);
  });

  it('fills the other places alike, whether or not one is locked', () => {
    const run = aStart({ squad, chapter: 3 });
    const locked = attempt(run, { type: 'lock', offer: 0, locked: true }).state;
    const [free, held] = [run, locked].map((one) =>
      attempt(one, { type: 'reroll' }, 1).state.offers.slice(1),
    );
    expect(held).toEqual(free);
  });
});

it('offers a squad with a mage the same blessings as one without, but for few', () => {
  const choicesOf = (position) =>
    times(100, (seed) => {
      const run = aRun({ squad: [{ position, items: [slayer] }] });
      return attempt(run, fight, seed).state.choices;
    }).flat();
  const [plain, withMage] = ['knight', 'mage'].map(choicesOf);
  expect(plain.filter((choice, place) => choice === withMage[place]).length).toBeGreaterThan(250);
});
