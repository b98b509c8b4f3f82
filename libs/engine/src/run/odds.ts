import { counterOf } from '../battle/elements.js';
import { isItem } from '../goods.js';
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
}

/** Artifacts and orbs that someone in the squad can use. */
export function itemOddsOf({ rules, floor, positions, owned }: ShopContext): Odds<ItemSpec>[] {
  const { shop } = rules;
  const rarityWeights = entryAt(shop.rarityWeights, localFloorOf(floor) - 1);
  const biome = chapterAt(rules, floor).element;
  const counter = counterOf(rules, biome);
  const held = new Set(owned.map(({ spec }) => spec));
  const odds: Odds<ItemSpec>[] = [];
  for (const spec of rules.items) {
    if (spec.origin === 'oopart' || !positions.some((id) => spec.positions.includes(id))) continue;
    let elementPercent = 100;
    if (spec.element === biome) elementPercent = shop.biomePercent;
    if (spec.element === counter) elementPercent = shop.counterPercent;
    const percents = elementPercent * (held.has(spec) ? shop.ownedPercent : 100);
    odds.push({ pick: spec, weight: Math.floor((rarityWeights[spec.rarity] * percents) / 100) });
  }
  return odds;
}

/** Parts and modules, leaning toward those that fit the squad's gear. */
export function fittingOddsOf({ rules, floor, owned }: ShopContext): Odds<FittingSpec>[] {
  const rarityWeights = entryAt(rules.shop.rarityWeights, localFloorOf(floor) - 1);
  const gear = owned.filter(isItem);
  return rules.fittings.map((spec) => {
    const useful = gear.some((item) => fits(spec, item.spec));
    const weight = rarityWeights[spec.rarity] * (useful ? rules.shop.ownedPercent : 100);
    return { pick: spec, weight };
  });
}

export function tierOddsOf({ shop }: Ruleset, floor: number): Odds<Tier>[] {
  const weights = entryAt(shop.tierWeights, localFloorOf(floor) - 1);
  return TIERS.map((tier) => ({
    pick: tier,
    weight: floor >= amountAt(shop.tierFloors, tier) ? amountAt(weights, tier) : 0,
  }));
}
