import type { ActionOf, Refusal } from '../actions.js';
import { isBroken, newItem } from '../goods.js';
import { copyState, copyItem } from '../copy.js';
import type { Ruleset } from '../rules/ruleset.js';
import { TIER_MAX, type Tier } from '../rules/vocabulary.js';
import type { FusionSpec } from '../rules/wares.js';
import type { Item, RunState } from '../state.js';
import { consumed, findItem, pay, refused, stashed, withGoods, type Attempt } from './inventory.js';
import { spendFavour } from './packing.js';
import { priceOf, repairCostOf } from './prices.js';

/** Why an item cannot rise a tier. */
export function promotionRefusal(item: Item): Refusal | null {
  if (item.spec.origin === 'oopart') return 'not-mergeable';
  if (isBroken(item)) return 'item-broken';
  return item.tier === TIER_MAX ? 'top-tier' : null;
}

export function mergeRefusal(copy: Item, into: Item): Refusal | null {
  if (copy.uid === into.uid || copy.spec !== into.spec || copy.tier !== into.tier) {
    return 'not-twins';
  }
  return promotionRefusal(into) ?? promotionRefusal(copy);
}

export function promoted(item: Item): Item {
  return copyItem(item, { tier: (item.tier + 1) as Tier, wear: 0, scars: 0 });
}

export function merge(state: RunState, action: Omit<ActionOf<'merge'>, 'type'>): Attempt {
  const copy = findItem(state, action.item);
  const into = findItem(state, action.into);
  if (!copy || !into) return 'no-such-item';
  return (
    mergeRefusal(copy, into) ??
    withGoods(consumed(state, copy), copyItem(promoted(into), { paid: into.paid + copy.paid }))
  );
}

export function promote(state: RunState, action: ActionOf<'promote'>): Attempt {
  const item = findItem(state, action.item);
  if (!item) return 'no-such-item';
  const spent = promotionRefusal(item) ?? spendFavour(state, 'merges');
  return refused(spent) ? spent : withGoods(spent, promoted(item));
}

export function fusionOf(rules: Ruleset, one: Item, other: Item): FusionSpec | undefined {
  const ids = [one.spec.id, other.spec.id];
  return rules.fusions.find(({ inputs }) => inputs.every((id) => ids.includes(id)));
}

export function fuse(state: RunState, action: ActionOf<'fuse'>): Attempt {
  const one = findItem(state, action.item);
  const other = findItem(state, action.into);
  if (!one || !other) return 'no-such-item';
  const fusion = fusionOf(state.rules, one, other);
  if (!fusion) return 'no-recipe';
  const fused = newItem(state.nextUid, fusion.output, 1, one.paid + other.paid);
  const next = consumed(consumed(state, one), other);
  return stashed(copyState(next, { nextUid: state.nextUid + 1 }), [fused]);
}

export function repair(state: RunState, action: ActionOf<'repair'>): Attempt {
  const item = findItem(state, action.item);
  if (!item) return 'no-such-item';
  const paid = item.wear === 0 ? 'not-worn' : pay(state, repairCostOf(state, item));
  if (refused(paid)) return paid;
  return withGoods(paid, copyItem(item, { wear: 0, scars: item.scars + (isBroken(item) ? 1 : 0) }));
}

/** A new copy takes the broken one's place, fittings and marks. */
export function replace(state: RunState, action: ActionOf<'replace'>): Attempt {
  const item = findItem(state, action.item);
  if (!item) return 'no-such-item';
  const price = priceOf(state, item);
  const paid = isBroken(item) ? pay(state, price) : 'not-broken';
  return refused(paid) ? paid : withGoods(paid, copyItem(item, { wear: 0, scars: 0, paid: price }));
}
