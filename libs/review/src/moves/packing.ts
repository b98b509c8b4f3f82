import { attachRefusal, goodsOf, isBroken, isFixed, isItem } from '@chaosforge/engine';
import type { Item, RunState } from '@chaosforge/engine';
import { appraiserOf, type Appraiser } from './appraisal.js';
import type { Move } from './move.js';
import { placesFor } from './places.js';
import { repackMoves } from './repack.js';

export function packedItemsOf({ members }: RunState): Item[] {
  return members.flatMap(({ satchel }) => satchel.map(({ item }) => item));
}

function itemMoves(state: RunState, appraise: Appraiser, item: Item): Move[] {
  return state.members.flatMap(({ satchel }, member) => {
    const kind = satchel.some((placed) => placed.item === item) ? 'shift' : 'give';
    return placesFor(state, appraise, item, member).map(({ to, clearing }): Move => ({
      kind,
      member,
      item: item.spec.id,
      actions: [...clearing, { type: 'move', item: item.uid, to }],
    }));
  });
}

function attachMoves(state: RunState): Move[] {
  return state.stash.flatMap((fitting) => {
    if (isItem(fitting)) return [];
    return packedItemsOf(state)
      .filter((gear) => !attachRefusal(state.rules, fitting, gear))
      .map((gear): Move => ({
        kind: 'attach',
        fitting: fitting.spec.id,
        item: gear.spec.id,
        actions: [{ type: 'attach', fitting: fitting.uid, gear: gear.uid }],
      }));
  });
}

/** Ways to pack the same things differently. They buy nothing, and use nothing up. */
export function packingMoves(state: RunState): Move[] {
  const appraise = appraiserOf(state);
  const movable = goodsOf(state)
    .filter(isItem)
    .filter((item) => !isFixed(state, item) && !isBroken(item));
  return [
    ...movable.flatMap((item) => itemMoves(state, appraise, item)),
    ...attachMoves(state),
    ...state.members.flatMap((_, member) => repackMoves(state, appraise, member)),
  ];
}
