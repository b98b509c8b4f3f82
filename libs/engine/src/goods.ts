import { copyItem } from './copy.js';
import { amountAt, type Tier } from './rules/vocabulary.js';
import type { ItemSpec, WareSpec } from './rules/wares.js';
import type { Goods, Item } from './state.js';

export function isItem(goods: Goods): goods is Item {
  return goods.spec.kind === 'item';
}

export function newItem(uid: number, spec: ItemSpec, tier: Tier, paid: number): Item {
  return { uid, spec, tier, paid, wear: 0, scars: 0, undercharged: false, fittings: [], marks: [] };
}

export function newGoods(uid: number, spec: WareSpec, tier: Tier, paid: number): Goods {
  return spec.kind === 'item' ? newItem(uid, spec, tier, paid) : { uid, spec, tier, paid };
}

/** The battles that it lasts when whole, or null if it never wears. */
export function durabilityMaxOf({ spec, tier, scars }: Item): number | null {
  return spec.durability && Math.max(1, amountAt(spec.durability, tier) - scars);
}

/** The battles left before it breaks, or null if it never wears. */
export function durabilityOf(item: Item): number | null {
  const max = durabilityMaxOf(item);
  return max === null ? null : max - item.wear;
}

export function isBroken(item: Item): boolean {
  return durabilityOf(item) === 0;
}

export function worn(item: Item, battles: number): Item {
  const left = durabilityOf(item);
  return left ? copyItem(item, { wear: item.wear + Math.min(left, battles) }) : item;
}
