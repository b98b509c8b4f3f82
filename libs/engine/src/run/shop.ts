import type { ActionOf } from '../actions.js';
import { newGoods } from '../goods.js';
import { pickWeighted } from '../numbers/dice.js';
import { copyState } from '../copy.js';
import type { Goods, Offer, RunState } from '../state.js';
import { merge } from './forge.js';
import { consumed, findGoods, goodsOf, isFixed, pay, refused, type Attempt } from './inventory.js';
import type { Luck } from './luck.js';
import { fittingLotteryOf, itemLotteryOf, tierOddsOf } from './odds.js';
import { put, spendFavour } from './packing.js';
import { priceOf, rerollCostOf, saleValueOf } from './prices.js';
import { isWorkbenchOpen } from './workbench.js';

/** Fills every place that is not locked: items first, then parts and modules. */
export function restocked(state: RunState, luck: Luck, leanToward: readonly Goods[]): RunState {
  const { rules, floor, members, ticket } = state;
  const { base, membersPerExtra } = rules.shop.offers;
  const itemPlaces = base + Math.floor(members.length / membersPerExtra);
  const places = itemPlaces + (isWorkbenchOpen(state) ? rules.workbench.offers : 0);

  const positions = members.map(({ spec }) => spec.id);
  const context = { rules, floor, positions, owned: leanToward, locked: ticket.campaign?.locked };
  const items = itemLotteryOf(context);
  const fittings = fittingLotteryOf(context);
  const tiers = tierOddsOf(rules, floor);
  const itemAt = (place: number): Offer => ({
    spec: luck.pick(luck.diceFor('item', place), items),
    tier: pickWeighted(luck.diceFor('tier', place), tiers, ({ weight }) => weight).pick,
    locked: false,
  });
  const fittingAt = (place: number): Offer => ({
    spec: luck.pick(luck.diceFor('fitting', place), fittings),
    tier: 1,
    locked: false,
  });

  const offers: Offer[] = [];
  for (let place = 0; place < places; place++) {
    const old = state.offers[place];
    if (old?.locked) offers.push(old);
    else offers.push(place < itemPlaces ? itemAt(place) : fittingAt(place - itemPlaces));
  }
  return copyState(state, { offers });
}

export function reroll(state: RunState, luck: Luck): Attempt {
  const free = state.favours.rerolls > 0;
  const paid = free ? spendFavour(state, 'rerolls') : pay(state, rerollCostOf(state));
  return refused(paid) ? paid : restocked(paid, luck, goodsOf(paid));
}

export function buy(state: RunState, action: Omit<ActionOf<'buy'>, 'type'>): Attempt {
  const offer = state.offers[action.offer];
  if (!offer) return 'no-such-offer';
  const price = priceOf(state, offer);
  const paid = pay(state, price);
  if (refused(paid)) return paid;
  const next = copyState(paid, {
    offers: paid.offers.with(action.offer, null),
    nextUid: paid.nextUid + 1,
  });
  return put(next, newGoods(paid.nextUid, offer.spec, offer.tier, price), action.to);
}

export function buyMerge(state: RunState, { offer, into }: ActionOf<'buyMerge'>): Attempt {
  const bought = buy(state, { offer });
  return refused(bought) ? bought : merge(bought, { item: state.nextUid, into });
}

export function sell(state: RunState, { item }: ActionOf<'sell'>): Attempt {
  const goods = findGoods(state, item);
  if (!goods) return 'no-such-item';
  if (isFixed(state, goods)) return 'item-fixed';
  return copyState(consumed(state, goods), { reserve: state.reserve + saleValueOf(state, goods) });
}

export function lock(state: RunState, { offer: place, locked }: ActionOf<'lock'>): Attempt {
  const offer = state.offers[place];
  if (!offer) return 'no-such-offer';
  return copyState(state, { offers: state.offers.with(place, { ...offer, locked }) });
}
