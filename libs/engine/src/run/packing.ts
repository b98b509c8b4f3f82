import type { ActionOf, Refusal, Spot } from '../actions.js';
import { isItem } from '../goods.js';
import { cellAt, cellsOf, haloOf, rowBelow, type Pose } from '../grid.js';
import { copyState, copyItem, copyMember } from '../copy.js';
import type { Favour } from '../rules/blessings.js';
import type { Goods, Item, Member, Placed, RunState } from '../state.js';
import {
  findGoods,
  findItem,
  isFixed,
  pay,
  refused,
  stashed,
  withGoods,
  withMember,
  withSatchel,
  without,
} from './inventory.js';
import type { Attempt } from './inventory.js';
import { cellCostOf } from './prices.js';

export function placedAt(item: Item, { x, y, turns }: Pose): Placed {
  return { item, x, y, turns, cells: cellsOf(item.spec.shape, { x, y, turns }) };
}

/** Why an item may not join the others in a member's satchel. */
function placementRefusal(
  member: Member,
  others: readonly Placed[],
  placed: Placed,
): Refusal | null {
  const { positions, slot } = placed.item.spec;
  if (!positions.includes(member.spec.id)) return 'wrong-position';
  if (placed.cells === 0 || (placed.cells & ~member.cells) !== 0) return 'out-of-satchel';
  if (others.some(({ cells }) => (cells & placed.cells) !== 0)) return 'cell-occupied';
  if (slot && others.some(({ item }) => item.spec.slot === slot)) return 'slot-taken';
  return null;
}

/** Places goods that are in no satchel or stash. Whatever is in the way goes to the stash. */
export function put(state: RunState, goods: Goods, to: Spot | undefined): Attempt {
  if (!to) return stashed(state, [goods]);
  const member = state.members[to.member];
  if (!member) return 'no-such-member';
  if (!isItem(goods)) return 'does-not-fit';
  const placed = placedAt(goods, to);
  const displaced = member.satchel.filter(
    ({ item, cells }) => (cells & placed.cells) !== 0 && !isFixed(state, item),
  );
  const kept = member.satchel.filter((other) => !displaced.includes(other));
  const refusal = placementRefusal(member, kept, placed);
  if (refusal) return refusal;
  const next = withMember(state, to.member, withSatchel(member, [...kept, placed]));
  return stashed(
    next,
    displaced.map(({ item }) => item),
  );
}

export function move(state: RunState, { item, to }: ActionOf<'move'>): Attempt {
  const goods = findGoods(state, item);
  if (!goods) return 'no-such-item';
  return isFixed(state, goods) ? 'item-fixed' : put(without(state, item), goods, to);
}

export function pack(state: RunState, action: ActionOf<'pack'>): Attempt {
  const member = state.members[action.member];
  if (!member) return 'no-such-member';
  const satchel = member.satchel.filter(({ item }) => isFixed(state, item));
  let rest = state;
  for (const pose of action.items) {
    const item = findItem(rest, pose.item);
    if (!item) return 'no-such-item';
    if (isFixed(state, item)) return 'item-fixed';
    const placed = placedAt(item, pose);
    const refusal = placementRefusal(member, satchel, placed);
    if (refusal) return refusal;
    satchel.push(placed);
    rest = without(rest, item.uid);
  }
  const leftOut = member.satchel
    .map(({ item }) => item)
    .filter((old) => !satchel.some(({ item }) => item === old));
  return stashed(withMember(rest, action.member, withSatchel(member, satchel)), leftOut);
}

export function undercharge(state: RunState, action: ActionOf<'undercharge'>): Attempt {
  const item = findItem(state, action.item);
  return item ? withGoods(state, copyItem(item, { undercharged: action.on })) : 'no-such-item';
}

export function setRow(state: RunState, action: ActionOf<'row'>): Attempt {
  const member = state.members[action.member];
  return member
    ? withMember(state, action.member, copyMember(member, { row: action.row }))
    : 'no-such-member';
}

export function spendFavour(state: RunState, favour: Favour): Attempt {
  const left = state.favours[favour] - 1;
  return left < 0
    ? 'no-favour'
    : copyState(state, { favours: { ...state.favours, [favour]: left } });
}

export function buyCell(state: RunState, action: ActionOf<'buyCell'>): Attempt {
  const member = state.members[action.member];
  if (!member) return 'no-such-member';
  const cell = cellAt(action) & haloOf(member.cells);
  if (cell === 0) return 'cell-unavailable';
  const free = state.favours.cells > 0;
  const paid = free ? spendFavour(state, 'cells') : pay(state, cellCostOf(state, member));
  if (refused(paid)) return paid;
  const cellsBought = member.cellsBought + (free ? 0 : 1);
  return withMember(
    paid,
    action.member,
    copyMember(member, { cells: member.cells | cell, cellsBought }),
  );
}

export function addRow(state: RunState, action: ActionOf<'addRow'>): Attempt {
  const member = state.members[action.member];
  if (!member) return 'no-such-member';
  const row = rowBelow(member.cells);
  const spent = row === 0 ? 'cell-unavailable' : spendFavour(state, 'rows');
  if (refused(spent)) return spent;
  return withMember(spent, action.member, copyMember(member, { cells: member.cells | row }));
}
