import {
  amountAt,
  attackTicksOf,
  durabilityOf,
  isItem,
  itemFiguresOf,
  newItem,
  repairCostOf,
  saleValueOf,
} from '@chaosforge/engine';
import type { Effect, Goods, Item, ItemFigures, RunState, Surroundings } from '@chaosforge/engine';
import type { Tier, WareSpec } from '@chaosforge/engine';
import type { GoodsView, WareView } from './schema.js';

export function effectsAt(effects: readonly Effect[], tier: Tier): Effect[] {
  return effects.map((effect) => {
    if (effect.kind === 'boost') return { ...effect, amount: amountAt(effect.amount, tier) };
    if (effect.kind !== 'trigger') return effect;
    const { outcome } = effect;
    return { ...effect, outcome: { ...outcome, amount: amountAt(outcome.amount, tier) } };
  });
}

function itemViewOf(surroundings: Surroundings, { piece, hp, def }: ItemFigures): WareView {
  const { spec, tier } = piece.item;
  const attack = spec.attack ?? spec.chimera?.attack;
  return {
    id: spec.id,
    category: spec.category,
    rarity: spec.rarity,
    tier,
    shape: spec.shape,
    positions: spec.positions,
    tags: spec.tags,
    likes: spec.synergyTags,
    element: piece.element,
    atk: piece.atk,
    hp,
    def,
    upkeep: piece.upkeep,
    attack: attack
      ? {
          ticks: attackTicksOf(surroundings.rules, attack, piece.boosts),
          style: attack.style,
          aim: attack.aim,
        }
      : null,
    effects: effectsAt(spec.effects, tier),
  };
}

export function wareViewOf(
  surroundings: Surroundings,
  { spec, tier }: { spec: WareSpec; tier: Tier },
): WareView {
  if (spec.kind === 'item') {
    return itemViewOf(surroundings, itemFiguresOf(surroundings, newItem(0, spec, tier, 0)));
  }
  return {
    ...{ id: spec.id, category: spec.kind, rarity: spec.rarity, tier },
    ...{ shape: [], positions: [], tags: [], likes: [], element: null },
    ...{ atk: 0, hp: 0, def: 0, upkeep: 0, attack: null, effects: effectsAt(spec.effects, tier) },
  };
}

const NEVER_WORN = {
  durability: null,
  repairCost: 0,
  undercharged: false,
  fittings: [],
  marks: [],
};

/** `figures` are those of an item in a satchel. */
export function goodsViewOf(
  state: RunState,
  surroundings: Surroundings,
  goods: Goods,
  figures?: ItemFigures,
): GoodsView {
  const owned = { uid: goods.uid, saleValue: saleValueOf(state, goods) };
  if (!isItem(goods)) return Object.assign(owned, wareViewOf(surroundings, goods), NEVER_WORN);
  const ware = itemViewOf(surroundings, figures ?? itemFiguresOf(surroundings, goods));
  return Object.assign(owned, ware, conditionOf(state, surroundings, goods));
}

function conditionOf(
  state: RunState,
  surroundings: Surroundings,
  item: Item,
): Pick<GoodsView, keyof typeof NEVER_WORN> {
  return {
    durability: durabilityOf(item),
    repairCost: repairCostOf(state, item),
    undercharged: item.undercharged,
    fittings: item.fittings.map((fitting) => goodsViewOf(state, surroundings, fitting)),
    marks: item.marks,
  };
}
