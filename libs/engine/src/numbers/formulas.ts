import type { ChapterSpec, Ruleset } from '../rules/ruleset.js';
import { FLOORS_PER_CHAPTER, RARITIES, TIERS, amountAt } from '../rules/vocabulary.js';
import type { ByTier, Rarity, Tier } from '../rules/vocabulary.js';
import { entryAt, floorPower, percentOf, roundPower } from './exact.js';

/** The base figures of one global floor. */
export interface FloorRow {
  readonly floor: number;
  readonly hp: number;
  readonly atk: number;
  readonly def: number;
  readonly spd: number;
  readonly rerollCost: number;
  readonly prices: Readonly<Record<Rarity, ByTier>>;
}

const tables = new WeakMap<Ruleset, FloorRow[]>();

/** Exact roots are slow, so each row of the table is made once, when it is first asked for. */
export function floorRow(rules: Ruleset, floor: number): FloorRow {
  let table = tables.get(rules);
  if (!table) tables.set(rules, (table = []));
  return (table[floor] ??= makeFloorRow(rules, floor));
}

function makeFloorRow({ growth, prices }: Ruleset, floor: number): FloorRow {
  const stepPercent = 100 + growth.stepPercent * Math.floor(floor / growth.stepFloors);
  const grown = (base: number): number =>
    roundPower([base * stepPercent, 100], floor, growth.exponent);
  const pricesOf = (rarity: Rarity): number[] => {
    const hundredths = prices.rarityBase[rarity] * (100 + prices.floorPercent * floor);
    return TIERS.map((tier) => floorPower([hundredths, 100], tier, prices.tierExponent));
  };
  const { base, tenthsPerFloor, max } = growth.spd;
  return {
    floor,
    hp: grown(growth.hp),
    atk: grown(growth.atk),
    def: grown(growth.def),
    spd: Math.min(max, base + Math.floor((tenthsPerFloor * floor + 5) / 10)),
    rerollCost: prices.reroll.base + Math.floor(floor / prices.reroll.floorsPerStep),
    prices: Object.fromEntries(
      RARITIES.map((rarity) => [rarity, pricesOf(rarity)]),
    ) as unknown as FloorRow['prices'],
  };
}

export function buyPrice(rules: Ruleset, rarity: Rarity, tier: Tier, floor: number): number {
  return amountAt(floorRow(rules, floor).prices[rarity], tier);
}

export function sellPrice(rules: Ruleset, rarity: Rarity, tier: Tier, floor: number): number {
  return percentOf(buyPrice(rules, rarity, tier, floor), rules.prices.sellPercent);
}

/** A sum of Ochl that grows with the floor as shop prices do. */
export function inflated(rules: Ruleset, base: number, floor: number): number {
  return percentOf(base, 100 + rules.prices.floorPercent * floor);
}

export function statAtTier(rules: Ruleset, base: number, tier: Tier): number {
  let times = base;
  let over = 1;
  for (let step = 1; step < tier; step++) {
    times *= rules.gear.tierStatPercent;
    over *= 100;
  }
  return Math.floor(times / over);
}

/** Before the element's multiplier. */
export function baseDamage(atk: number, def: number): number {
  return atk > 0 ? Math.max(1, Math.floor((atk * atk) / (atk + def))) : 1;
}

export function battleSlotsOf({ levels }: Ruleset, level: number): number {
  return levels.slots.findLast(({ fromLevel }) => fromLevel <= level)?.slots ?? 0;
}

export function globalFloorOf(chapter: number, localFloor: number): number {
  return (chapter - 1) * FLOORS_PER_CHAPTER + localFloor;
}

export function localFloorOf(floor: number): number {
  return ((floor - 1) % FLOORS_PER_CHAPTER) + 1;
}

export function chapterAt(rules: Ruleset, floor: number): ChapterSpec {
  return entryAt(rules.chapters, Math.floor((floor - 1) / FLOORS_PER_CHAPTER));
}
