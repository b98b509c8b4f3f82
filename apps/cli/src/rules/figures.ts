import { hubRules } from '@chaosforge/content';
import {
  buyPrice,
  floorRow,
  FLOORS_PER_CHAPTER,
  localFloorOf,
  RARITIES,
  sellPrice,
  TIERS,
  type Ruleset,
} from '@chaosforge/engine';
import { levelTableOf } from '@chaosforge/hub';
import { list, type Section } from './section.js';

function floorsOf(rules: Ruleset): number[] {
  return Array.from({ length: rules.chapters.length * FLOORS_PER_CHAPTER }, (_, i) => i + 1);
}

export const floors = list(
  (rules) =>
    floorsOf(rules).map((floor) => {
      const { hp, atk, def, spd, rerollCost } = floorRow(rules, floor);
      return { floor, hp, atk, def, spd, rerollCost };
    }),
  ({ floor, hp, atk, def, spd, rerollCost }) => ({
    Floor: floor,
    HP: hp,
    ATK: atk,
    DEF: def,
    SPD: spd,
    Reroll: rerollCost,
  }),
);

export const levels = list(levelTableOf, ({ level, xpToNext, battleSlots }) => ({
  Level: level,
  'Merit to next': xpToNext,
  'Battle slots': battleSlots,
}));

export const prices = list(
  (rules) =>
    floorsOf(rules).flatMap((floor) =>
      RARITIES.flatMap((rarity) =>
        TIERS.map((tier) => ({
          rarity,
          base: rules.prices.rarityBase[rarity],
          tier,
          floor,
          buy: buyPrice(rules, rarity, tier, floor),
          sell: sellPrice(rules, rarity, tier, floor),
        })),
      ),
    ),
  // One row stands for all five tiers, on the first floor of each chapter.
  ({ rarity, tier, floor }, rules) => {
    if (tier > 1 || localFloorOf(floor) > 1) return undefined;
    const byTier = TIERS.map((each): [string, string] => [
      `Tier ${each} buy/sell`,
      `${buyPrice(rules, rarity, each, floor)}/${sellPrice(rules, rarity, each, floor)}`,
    ]);
    return { Floor: floor, Rarity: rarity, ...Object.fromEntries(byTier) };
  },
);

export const figures: Section = (rules) => {
  const { growth, prices, shop, gear, workbench, battle, rewards, levels, campaign } = rules;
  const switches = Object.entries(rules).filter(([, value]) => typeof value === 'boolean');
  const data = {
    ...Object.fromEntries(switches),
    ...{ growth, prices, shop, gear, workbench, battle, rewards, levels, campaign },
  };
  return { data, rows: leavesOf(data, []) };
};

/** The same for every ruleset, since no replay depends on it. */
export const hub: Section = () => {
  const { vault, entry, roster, attendance, shop } = hubRules;
  return { data: hubRules, rows: leavesOf({ vault, entry, roster, attendance, shop }, []) };
};

function leavesOf(node: unknown, path: string[]): { Figure: string; Value: string }[] {
  const isBranch = (value: unknown): value is object => typeof value === 'object' && value !== null;
  if (!isBranch(node) || (Array.isArray(node) && !node.some(isBranch))) {
    return [{ Figure: path.join('.'), Value: [node].flat().join(' ') }];
  }
  return Object.entries(node).flatMap(([key, value]) => leavesOf(value, [...path, key]));
}
