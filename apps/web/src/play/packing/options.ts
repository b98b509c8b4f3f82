import {
  isBroken,
  isFixed,
  isGear,
  isItem,
  isWorkbenchOpen,
  priceOf,
  promotionRefusal,
  repairCostOf,
  saleValueOf,
} from '@chaosforge/engine';
import type { Action, Goods, RunState } from '@chaosforge/engine';
import type { GlyphName } from '@/art';
import type { MessageKey } from '@/i18n/keys';
import type { GoodsSource } from '@/run-view/controls';
import { dropOf, spotOf } from './hand';

/** Something that can be done to what is held, at a press of a button. */
export interface Option {
  readonly name: MessageKey<'play.option'>;
  readonly glyph: GlyphName;
  readonly key?: string;
  readonly ochl?: number;
  readonly actions: readonly Action[];
}

function optionsForOffer(state: RunState, offer: number): (Option | false)[] {
  const locked = !state.offers[offer]?.locked;
  const name = locked ? 'lock' : 'unlock';
  return [
    { name: 'buyToStash', glyph: 'stash', key: 's', actions: [{ type: 'buy', offer }] },
    { name, glyph: name, key: 'l', actions: [{ type: 'lock', offer, locked }] },
  ];
}

function optionsForOwned(state: RunState, held: Goods): (Option | false)[] {
  const item = held.uid;
  const loose = !isFixed(state, held);
  const sell: Option = {
    name: 'sell',
    glyph: 'sell',
    key: 'x',
    ochl: saleValueOf(state, held),
    actions: [{ type: 'sell', item }],
  };
  if (!isItem(held)) return [sell];
  const packed = spotOf(state, item) !== undefined;
  const on = !held.undercharged;
  return [
    held.wear > 0 && {
      name: 'repair',
      glyph: 'repair',
      key: 'p',
      ochl: repairCostOf(state, held),
      actions: [{ type: 'repair', item }],
    },
    isBroken(held) && {
      name: 'replace',
      glyph: 'replace',
      ochl: priceOf(state, held),
      actions: [{ type: 'replace', item }],
    },
    state.favours.merges > 0 &&
      !promotionRefusal(held) && {
        name: 'promote',
        glyph: 'tier',
        actions: [{ type: 'promote', item }],
      },
    packed &&
      loose && {
        name: 'stash',
        glyph: 'stash',
        key: 's',
        actions: dropOf(state, { source: { uid: item }, aim: { at: 'stash' } }),
      },
    packed && {
      name: on ? 'undercharge' : 'recharge',
      glyph: 'undercharge',
      key: 'c',
      actions: [{ type: 'undercharge', item, on }],
    },
    loose && sell,
  ];
}

export function optionsFor(state: RunState, source: GoodsSource, held: Goods): Option[] {
  const options =
    'offer' in source ? optionsForOffer(state, source.offer) : optionsForOwned(state, held);
  return options.filter((option) => option !== false);
}

export function goesOnBench(state: RunState, source: GoodsSource, held: Goods): boolean {
  return 'uid' in source && isWorkbenchOpen(state) && (!isItem(held) || isGear(held.spec));
}

/** Repairs for everything worn in the satchels, and what they come to. */
export function repairsOf(state: RunState): { actions: Action[]; ochl: number } {
  const worn = state.members
    .flatMap(({ satchel }) => satchel.map(({ item }) => item))
    .filter(({ wear }) => wear > 0);
  return {
    actions: worn.map(({ uid }) => ({ type: 'repair', item: uid })),
    ochl: worn.reduce((sum, item) => sum + repairCostOf(state, item), 0),
  };
}
