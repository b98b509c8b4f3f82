import {
  attachRefusal,
  countCells,
  entryAt,
  freeCellsOf,
  goodsOf,
  isFixed,
  isItem,
  mergeRefusal,
  newGoods,
  sumOf,
} from '@chaosforge/engine';
import type { Action, Dice, Fitting, Goods, Item, RunState } from '@chaosforge/engine';
import { worthOf } from './links.js';
import { bestPlacement, looseItemsOf, packAction, sizeOf, tryLayout } from './packing.js';
import type { PackingContext } from './packing.js';

/** A few actions that belong together. Whether they are legal is found by trying them. */
export type Plan = readonly Action[];

export interface PlanContext extends PackingContext {
  readonly dice: Dice;
  readonly merges: boolean;
  /** How many ways it tries to repack a whole satchel around a new item. */
  readonly repacksPerItem: number;
}

export function packedItemsOf({ members }: RunState): Item[] {
  return members.flatMap(({ satchel }) => satchel.map(({ item }) => item));
}

function sellAll(items: readonly Item[]): Action[] {
  // An oopart is hard to come by, and may yet be fused.
  return items
    .filter(({ spec }) => spec.origin !== 'oopart')
    .map(({ uid }) => ({ type: 'sell', item: uid }));
}

/** Drops the item where it looks best, and sells what it pushes out. */
function dropPlan(
  context: PlanContext,
  state: RunState,
  index: number,
  item: Item,
  offer: number | null,
): Plan | null {
  const member = entryAt(state.members, index);
  const { slot } = item.spec;
  const rival = slot ? member.satchel.find((placed) => placed.item.spec.slot === slot) : undefined;
  const others = member.satchel.filter((placed) => placed !== rival);
  const costs = others.map((placed) =>
    isFixed(state, placed.item) ? 1e6 : 2 + 2 * worthOf(context.rules, placed.item),
  );
  const placement = bestPlacement(context, item, member.cells, others, costs);
  if (!placement) return null;
  const { x, y, turns } = placement;
  const to = { member: index, x, y, turns };
  const pushed = others.filter(({ cells }) => (cells & placement.cells) !== 0);
  const lost = [...pushed, ...(rival ? [rival] : [])].map((placed) => placed.item);
  if (sumOf(lost, (old) => worthOf(context.rules, old)) > 1.7 * worthOf(context.rules, item))
    return null;
  return [
    ...sellAll(lost),
    offer === null ? { type: 'move', item: item.uid, to } : { type: 'buy', offer, to },
  ];
}

/** Makes room by giving up what is worth least for its size, and packs the satchel afresh. */
function repackPlan(
  context: PlanContext,
  state: RunState,
  index: number,
  item: Item,
  offer: number | null,
): Plan | null {
  const member = entryAt(state.members, index);
  const density = (one: Item): number =>
    (worthOf(context.rules, one) * (70 + context.dice.below(60))) / sizeOf(one);
  const kept = looseItemsOf(state, member)
    .filter(({ spec }) => !spec.slot || spec.slot !== item.spec.slot)
    .map((one) => ({ one, density: density(one) }))
    .sort((a, b) => b.density - a.density)
    .map(({ one }) => one);
  const room = countCells(freeCellsOf(member)) + sumOf(looseItemsOf(state, member), sizeOf);
  while (kept.length > 0 && sumOf(kept, sizeOf) + sizeOf(item) > room) kept.pop();
  const layout = tryLayout(context, state, member, [item, ...kept], context.dice);
  const packed = layout.map((placed) => placed.item);
  if (!packed.includes(item)) return null;
  const lost = looseItemsOf(state, member).filter((old) => !packed.includes(old));
  const bought: Action[] = offer === null ? [] : [{ type: 'buy', offer }];
  return [...sellAll(lost), ...bought, packAction(state, index, layout)];
}

function itemPlans(
  context: PlanContext,
  state: RunState,
  item: Item,
  offer: number | null,
): Plan[] {
  const plans: (Plan | null)[] = [];
  for (const twin of context.merges ? packedItemsOf(state) : []) {
    if (mergeRefusal(item, twin)) continue;
    plans.push([
      offer === null
        ? { type: 'merge', item: item.uid, into: twin.uid }
        : { type: 'buyMerge', offer, into: twin.uid },
    ]);
  }
  for (const [index, member] of state.members.entries()) {
    if (!item.spec.positions.includes(member.spec.id)) continue;
    plans.push(dropPlan(context, state, index, item, offer));
    for (let tries = 0; tries < context.repacksPerItem; tries++)
      plans.push(repackPlan(context, state, index, item, offer));
  }
  return plans.filter((plan) => plan !== null);
}

const GEAR_TRIED = 3;

function fittingPlans(
  { rules }: PlanContext,
  state: RunState,
  fitting: Fitting,
  offer: number | null,
): Plan[] {
  const bought: Action[] = offer === null ? [] : [{ type: 'buy', offer }];
  const gear = packedItemsOf(state);
  const attachments = gear
    .filter((item) => !attachRefusal(rules, fitting, item))
    .sort((a, b) => worthOf(rules, b) - worthOf(rules, a))
    .slice(0, GEAR_TRIED)
    .map(({ uid }): Action => ({ type: 'attach', fitting: fitting.uid, gear: uid }));
  const upgrades = gear
    .flatMap(({ fittings }) => fittings.filter(({ spec }) => spec === fitting.spec))
    .map(({ uid }): Action => ({ type: 'upgrade', fitting: uid, copy: fitting.uid }));
  return [...attachments, ...upgrades].map((action) => [...bought, action]);
}

function plansFor(
  context: PlanContext,
  state: RunState,
  goods: Goods,
  offer: number | null,
): Plan[] {
  return isItem(goods)
    ? itemPlans(context, state, goods, offer)
    : fittingPlans(context, state, goods, offer);
}

/** Ways to buy an offer and put it to use. */
export function offerPlans(context: PlanContext, state: RunState, place: number): Plan[] {
  const offer = state.offers[place];
  return offer
    ? plansFor(context, state, newGoods(state.nextUid, offer.spec, offer.tier, 0), place)
    : [];
}

/** Ways to put something from the stash to use. */
export function stashPlans(context: PlanContext, state: RunState, goods: Goods): Plan[] {
  return plansFor(context, state, goods, null);
}

/** Every pair that `pairing` makes an action of. */
export function pairPlans(
  state: RunState,
  pairing: (one: Item, other: Item) => Action | null,
): Plan[] {
  const items = goodsOf(state).filter(isItem);
  const plans: Plan[] = [];
  for (const one of items) {
    for (const other of items) {
      const action = one === other ? null : pairing(one, other);
      if (action) plans.push([action]);
    }
  }
  return plans;
}
