import { isItem } from '../goods.js';
import { sumOf } from '../numbers/exact.js';
import type { Goods, RunState } from '../state.js';
import { goodsOf, isFixed } from './inventory.js';
import { saleValueOf } from './prices.js';

export interface SaleLine {
  readonly goods: Goods;
  readonly ochl: number;
}

/**
 * What the end of the trial sells, or would sell now: the satchels and then the stash, with each
 * item's fittings after it. All goes for what selling it by hand would pay, so that nothing is
 * gained by doing so. The goods stay in the state, for the result screen to show.
 */
export function finalSaleOf(state: RunState): SaleLine[] {
  if (!state.rules.finalSale) return [];
  return goodsOf(state)
    .flatMap((goods): Goods[] => (isItem(goods) ? [goods, ...goods.fittings] : [goods]))
    .filter((goods) => !isFixed(state, goods))
    .map((goods) => ({ goods, ochl: saleValueOf(state, goods) }));
}

/** What the final sale would add to the reserve if the trial ended now. */
export function squadWorthOf(state: RunState): number {
  return sumOf(finalSaleOf(state), ({ ochl }) => ochl);
}
