import { durabilityMaxOf } from '../goods.js';
import { buyPrice, floorRow, inflated, sellPrice } from '../numbers/formulas.js';
import type { Tier } from '../rules/vocabulary.js';
import type { WareSpec } from '../rules/wares.js';
import type { Goods, Item, Member, RunState } from '../state.js';

/** What an offer costs. It is also the price of a replacement, and of a fitting's next level. */
export function priceOf(state: RunState, ware: { spec: WareSpec; tier: Tier }): number {
  return buyPrice(state.rules, ware.spec.rarity, ware.tier, state.floor);
}

export function saleValueOf({ rules, floor }: RunState, { spec, tier, paid }: Goods): number {
  return Math.min(paid, sellPrice(rules, spec.rarity, tier, floor));
}

export function repairCostOf(state: RunState, item: Item): number {
  const hundredths = priceOf(state, item) * state.rules.prices.repairPercent * item.wear;
  return Math.ceil(hundredths / (100 * (durabilityMaxOf(item) ?? 1)));
}

export function rerollCostOf({ rules, floor, favours }: RunState): number {
  return favours.rerolls > 0 ? 0 : floorRow(rules, floor).rerollCost;
}

export function cellCostOf({ rules, floor, favours }: RunState, member: Member): number {
  const { base, step } = rules.prices.cell;
  return favours.cells > 0 ? 0 : inflated(rules, base + step * member.cellsBought, floor);
}

export function markCostOf({ rules, floor }: RunState): number {
  return inflated(rules, rules.workbench.markBasePrice, floor);
}
