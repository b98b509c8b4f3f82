import { cellsOf, findGoods } from '@chaosforge/engine';
import type { Action, RunState } from '@chaosforge/engine';
import type { GoodsSource, Pointer } from '@/run-view/controls';

function goodsIn(action: Action): GoodsSource[] {
  const uids = [
    'item' in action && action.item,
    'fitting' in action && action.fitting,
    'into' in action && action.into,
    'gear' in action && action.gear,
  ];
  const owned = uids.flatMap((uid) => (uid === false ? [] : { uid }));
  return 'offer' in action ? [{ offer: action.offer }, ...owned] : owned;
}

/** What the table should point at, to show how an action is made. */
export function pointerOf(state: RunState, action: Action): Pointer {
  const goods = goodsIn(action);
  const uids = goods.flatMap((source) => ('uid' in source ? source.uid : []));
  const holders = uids.flatMap((uid) => {
    const holder = state.members.findIndex(({ satchel }) =>
      satchel.some(({ item }) => item.uid === uid),
    );
    return holder < 0 ? [] : holder;
  });
  const spot = 'to' in action ? action.to : undefined;
  const { spec } =
    ('offer' in action ? state.offers[action.offer] : findGoods(state, uids[0] ?? 0)) ?? {};
  const member = 'member' in action ? action.member : spot?.member;
  return {
    goods,
    members: member === undefined ? holders : [...holders, member],
    place: spot && spec?.kind === 'item' ? { spec, spot, cells: cellsOf(spec.shape, spot) } : null,
    row: action.type === 'row' ? action.member : null,
    stash: action.type === 'move' && !spot,
  };
}
