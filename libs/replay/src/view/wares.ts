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
import type {
  Effect,
  Fitting,
  Goods,
  ItemFigures,
  RunState,
  Surroundings,
} from '@chaosforge/engine';
import type { Tier, WareSpec } from '@chaosforge/engine';
import type { GoodsView, WareView } from './schema.js';

function effectAt(effect: Effect, tier: Tier): Effect {
  if (effect.kind === 'boost') return { ...effect, amount: amountAt(effect.amount, tier) };
  if (effect.kind !== 'trigger') return effect;
  const { outcome } = effect;
  return { ...effect, outcome: { ...outcome, amount: amountAt(outcome.amount, tier) } };
}

/** Every decision shows the same few lists again. */
const effectsByTier = new WeakMap<readonly Effect[], Partial<Record<Tier, Effect[]>>>();

export function effectsAt(effects: readonly Effect[], tier: Tier): readonly Effect[] {
  let known = effectsByTier.get(effects);
  if (!known) effectsByTier.set(effects, (known = {}));
  return (known[tier] ??= effects.map((effect) => effectAt(effect, tier)));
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
    id: spec.id,
    category: spec.kind,
    rarity: spec.rarity,
    tier,
    shape: [],
    positions: [],
    tags: [],
    likes: [],
    element: null,
    atk: 0,
    hp: 0,
    def: 0,
    upkeep: 0,
    attack: null,
    effects: effectsAt(spec.effects, tier),
  };
}

/** `figures` are those of an item in a satchel. */
export function goodsViewOf(
  state: RunState,
  surroundings: Surroundings,
  goods: Goods,
  figures?: ItemFigures,
): GoodsView {
  const item = isItem(goods) ? goods : null;
  const ware = item
    ? itemViewOf(surroundings, figures ?? itemFiguresOf(surroundings, item))
    : wareViewOf(surroundings, goods);
  return Object.assign(ware, {
    uid: goods.uid,
    saleValue: saleValueOf(state, goods),
    durability: item && durabilityOf(item),
    repairCost: item ? repairCostOf(state, item) : 0,
    undercharged: item?.undercharged ?? false,
    fittings: item?.fittings.map((fitting) => fittingViewOf(state, surroundings, fitting)) ?? [],
    marks: item?.marks ?? [],
  });
}

function fittingViewOf(
  state: RunState,
  surroundings: Surroundings,
  fitting: Fitting,
): GoodsView['fittings'][number] {
  const owned = { uid: fitting.uid, saleValue: saleValueOf(state, fitting) };
  return Object.assign(wareViewOf(surroundings, fitting), owned);
}
