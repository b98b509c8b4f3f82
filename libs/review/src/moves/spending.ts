import { goodsOf, isBroken, isItem, mergeRefusal, newGoods, priceOf } from '@chaosforge/engine';
import type { Item, RunState } from '@chaosforge/engine';
import { appraiserOf, type Appraiser } from './appraisal.js';
import type { Move } from './move.js';
import { packedItemsOf } from './packing.js';
import { placesFor } from './places.js';

function forgeMoves(state: RunState, packed: Item): Move[] {
  const { uid, undercharged } = packed;
  const item = packed.spec.id;
  const moves: Move[] = [];
  if (isBroken(packed))
    moves.push({ kind: 'repair', item, actions: [{ type: 'repair', item: uid }] });
  if (undercharged)
    moves.push({ kind: 'charge', item, actions: [{ type: 'undercharge', item: uid, on: false }] });
  if (state.favours.merges > 0)
    moves.push({ kind: 'promote', item, actions: [{ type: 'promote', item: uid }] });
  for (const twin of goodsOf(state).filter(isItem)) {
    if (mergeRefusal(twin, packed)) continue;
    moves.push({ kind: 'merge', item, actions: [{ type: 'merge', item: twin.uid, into: uid }] });
  }
  return moves;
}

function offerMoves(state: RunState, appraise: Appraiser, offer: number): Move[] {
  const ware = state.offers[offer];
  if (!ware || priceOf(state, ware) > state.reserve) return [];
  const bought = newGoods(state.nextUid, ware.spec, ware.tier, 0);
  if (!isItem(bought)) return [];
  const item = bought.spec.id;
  const merges = packedItemsOf(state)
    .filter((twin) => !mergeRefusal(bought, twin))
    .map(({ uid }): Move => ({
      kind: 'buyMerge',
      item,
      actions: [{ type: 'buyMerge', offer, into: uid }],
    }));
  const buys = state.members.flatMap((_, member) =>
    placesFor(state, appraise, bought, member).map(({ to, clearing }): Move => ({
      kind: 'buy',
      member,
      item,
      actions: [...clearing, { type: 'buy', offer, to }],
    })),
  );
  return [...merges, ...buys];
}

/** Ways to spend Ochl, a twin or a free merge, on what the shop already shows. */
export function spendingMoves(state: RunState): Move[] {
  const appraise = appraiserOf(state);
  return [
    ...packedItemsOf(state).flatMap((item) => forgeMoves(state, item)),
    ...state.offers.flatMap((_, offer) => offerMoves(state, appraise, offer)),
  ];
}
