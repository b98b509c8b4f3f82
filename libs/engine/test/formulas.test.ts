import { currentRuleset as rules, rulesWith, times } from '@chaosforge/content/test-support';
import {
  RARITIES,
  TIERS,
  baseDamage,
  buyPrice,
  floorRow,
  globalFloorOf,
  localFloorOf,
  sellPrice,
  statAtTier,
} from '../src/index.js';

const FLOORS = times(1000, (index) => index + 1);

describe('worked values', () => {
  it.each([
    [1, 30, 5, 2, 8, 1],
    [5, 89, 15, 6, 10, 2],
    [10, 145, 24, 10, 12, 3],
    [30, 339, 57, 23, 20, 8],
    [100, 1077, 180, 72, 22, 26],
  ])('floor %i has HP %i, ATK %i, DEF %i, SPD %i and rerolls at %i', (floor, ...figures) => {
    const { hp, atk, def, spd, rerollCost } = floorRow(rules, floor);
    expect([hp, atk, def, spd, rerollCost]).toEqual(figures);
  });

  it('raises a stat of 25 by tier', () => {
    expect(TIERS.map((tier) => statAtTier(rules, 25, tier))).toEqual([25, 27, 29, 31, 34]);
  });

  const priced = rulesWith({
    prices: { rarityBase: { ...rules.prices.rarityBase, common: 3, legendary: 20 } },
  });

  it('prices a base of 3 on floor 10 by tier', () => {
    expect(TIERS.map((tier) => buyPrice(priced, 'common', tier, 10))).toEqual([3, 11, 22, 35, 51]);
  });

  it('prices a base of 20 on floor 45 at 47, where floating point says 46', () => {
    expect(buyPrice(priced, 'legendary', 1, 45)).toBe(47);
  });

  it.each([
    [10, 0, 10],
    [10, 10, 5],
    [25, 6, 20],
    [3, 100, 1],
    [0, 0, 1],
  ])('makes ATK %i against DEF %i deal %i', (atk, def, damage) => {
    expect(baseDamage(atk, def)).toBe(damage);
  });

  it('numbers floors through the chapters', () => {
    expect([globalFloorOf(1, 1), globalFloorOf(4, 10), globalFloorOf(100, 10)]).toEqual([
      1, 40, 1000,
    ]);
    expect([1, 10, 11, 1000].map(localFloorOf)).toEqual([1, 10, 1, 10]);
  });
});

// These take no root: they raise both sides to the root's degree, and compare whole numbers.
describe('on all 1,000 floors', () => {
  it.each([
    ['hp', 30n],
    ['atk', 5n],
    ['def', 2n],
  ])('%s is its base times the growth, to the nearest whole number', (stat, base) => {
    const wrong = FLOORS.filter((floor) => {
      const f = BigInt(floor);
      const value = BigInt(floorRow(rules, floor)[stat]);
      const doubled = (2n * base * (100n + 4n * (f / 5n))) ** 20n * f ** 13n;
      return (200n * value - 100n) ** 20n > doubled || doubled >= (200n * value + 100n) ** 20n;
    });
    expect(wrong).toEqual([]);
  });

  it('SPD and the reroll follow their lines', () => {
    const rows = FLOORS.map((floor) => floorRow(rules, floor));
    expect(rows.map(({ spd }) => spd)).toEqual(
      FLOORS.map((f) => Math.min(22, Math.round(8 + 0.4 * f))),
    );
    expect(rows.map(({ rerollCost }) => rerollCost)).toEqual(FLOORS.map((f) => 1 + (f >> 2)));
  });

  it.each(RARITIES)('a %s item costs and sells for the exact price, rounded down', (rarity) => {
    const base = BigInt(rules.prices.rarityBase[rarity]);
    const isWrong = (floor, tier) => {
      const price = BigInt(buyPrice(rules, rarity, tier, floor));
      const exact = (base * (100n + 3n * BigInt(floor))) ** 5n * BigInt(tier) ** 8n;
      const sale = BigInt(sellPrice(rules, rarity, tier, floor));
      const bought = (100n * price) ** 5n <= exact && exact < (100n * price + 100n) ** 5n;
      return !bought || sale !== (price * 45n) / 100n;
    };
    expect(FLOORS.filter((floor) => TIERS.some((tier) => isWrong(floor, tier)))).toEqual([]);
  });
});

it('raises every stat up to 2,000 by exactly 8% a tier, rounded down once', () => {
  const bases = times(2001, (base) => base);
  for (const tier of TIERS) {
    const steps = BigInt(tier - 1);
    expect(bases.map((base) => statAtTier(rules, base, tier))).toEqual(
      bases.map((base) => Number((BigInt(base) * 27n ** steps) / 25n ** steps)),
    );
  }
});
