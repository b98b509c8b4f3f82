import { counterOf } from '../battle/elements.js';
import { isItem } from '../goods.js';
import type { Lottery } from '../numbers/dice.js';
import { entryAt } from '../numbers/exact.js';
import { chapterAt, localFloorOf } from '../numbers/formulas.js';
import type { Ruleset } from '../rules/ruleset.js';
import { TIERS, amountAt, type Position, type Tier } from '../rules/vocabulary.js';
import type { FittingSpec, ItemSpec } from '../rules/wares.js';
import type { Goods } from '../state.js';
import { fits } from './workbench.js';

export interface Odds<T> {
  readonly pick: T;
  readonly weight: number;
}

/** All that a shop's odds depend on. */
export interface ShopContext {
  readonly rules: Ruleset;
  readonly floor: number;
  readonly positions: readonly Position[];
  readonly owned: readonly Goods[];
  /** The ids of the items that this player's shop does not sell. */
  readonly locked?: readonly string[];
}

/** A shop stocks the artifacts and orbs that someone in the squad can use. */
function isStocked({ positions, locked }: ShopContext, spec: ItemSpec): boolean {
  if (spec.origin === 'oopart' || locked?.includes(spec.id)) return false;
  return positions.some((id) => spec.positions.includes(id));
}

export function itemLotteryOf(context: ShopContext): Lottery<ItemSpec> {
  const { rules, floor, owned } = context;
  const { biomePercent, counterPercent, ownedPercent } = rules.shop;
  const rarityWeights = entryAt(rules.shop.rarityWeights, localFloorOf(floor) - 1);
  const biome = chapterAt(rules, floor).element;
  const counter = counterOf(rules, biome);
  const held = new Set(owned.map(({ spec }) => spec));
  const weightOf = (spec: ItemSpec): number => {
    if (!isStocked(context, spec)) return 0;
    let elementPercent = 100;
    if (spec.element === biome) elementPercent = biomePercent;
    if (spec.element === counter) elementPercent = counterPercent;
    const percents = elementPercent * (held.has(spec) ? ownedPercent : 100);
    return Math.floor((rarityWeights[spec.rarity] * percents) / 100);
  };
  const percentsMax = Math.max(100, biomePercent, counterPercent) * Math.max(100, ownedPercent);
  const ceiling = Math.floor((Math.max(...Object.values(rarityWeights)) * percentsMax) / 100);
  return { entries: rules.items, weightOf, ceiling };
}

/** Parts and modules, leaning toward those that fit the squad's gear. */
export function fittingLotteryOf({ rules, floor, owned }: ShopContext): Lottery<FittingSpec> {
  const { ownedPercent } = rules.shop;
  const rarityWeights = entryAt(rules.shop.rarityWeights, localFloorOf(floor) - 1);
  const gear = owned.filter(isItem);
  const weightOf = (spec: FittingSpec): number => {
    const useful = gear.some((item) => fits(spec, item.spec));
    return rarityWeights[spec.rarity] * (useful ? ownedPercent : 100);
  };
  const ceiling = Math.max(...Object.values(rarityWeights)) * Math.max(100, ownedPercent);
  return { entries: rules.fittings, weightOf, ceiling };
}

function oddsIn<T>({ entries, weightOf }: Lottery<T>): Odds<T>[] {
  return entries.map((pick) => ({ pick, weight: weightOf(pick) }));
}

export function itemOddsOf(context: ShopContext): Odds<ItemSpec>[] {
  return oddsIn(itemLotteryOf(context)).filter(({ pick }) => isStocked(context, pick));
}

export function fittingOddsOf(context: ShopContext): Odds<FittingSpec>[] {
  return oddsIn(fittingLotteryOf(context));
}

export function tierOddsOf({ shop }: Ruleset, floor: number): Odds<Tier>[] {
  const weights = entryAt(shop.tierWeights, localFloorOf(floor) - 1);
  return TIERS.map((tier) => ({
    pick: tier,
    weight: floor >= amountAt(shop.tierFloors, tier) ? amountAt(weights, tier) : 0,
  }));
}
