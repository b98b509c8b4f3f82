import type { Refusal } from '../actions.js';
import { isItem } from '../goods.js';
import { placedWith, copyState, copyMember } from '../copy.js';
import type { Goods, Item, Member, Placed, RunState } from '../state.js';

/** The next state, or why there is none. */
export type Attempt = RunState | Refusal;

export function refused(attempt: Attempt): attempt is Refusal {
  return typeof attempt === 'string';
}

/** Everything in the satchels and the stash. Fittings on gear go with their gear. */
export function goodsOf(state: RunState): Goods[] {
  const goods: Goods[] = [];
  for (const { satchel } of state.members) for (const { item } of satchel) goods.push(item);
  goods.push(...state.stash);
  return goods;
}

export function findGoods(state: RunState, uid: number): Goods | undefined {
  return goodsOf(state).find((goods) => goods.uid === uid);
}

export function findItem(state: RunState, uid: number): Item | undefined {
  const goods = findGoods(state, uid);
  return goods && isItem(goods) ? goods : undefined;
}

/** A magnum's body can be neither moved nor parted with. */
export function isFixed({ members }: RunState, { spec }: Goods): boolean {
  return members.some((member) => member.spec.body === spec);
}

function holds({ satchel }: Member, uid: number): boolean {
  return satchel.some(({ item }) => item.uid === uid);
}

export function withMember(state: RunState, index: number, member: Member): RunState {
  return copyState(state, { members: state.members.with(index, member) });
}

export function withSatchel(member: Member, satchel: readonly Placed[]): Member {
  const firstCell = ({ cells }: Placed): number => cells & -cells;
  return copyMember(member, {
    satchel: satchel.toSorted((a, b) => firstCell(a) - firstCell(b)),
  });
}

/** Replaces the goods that have the same uid, wherever they are. */
export function withGoods(state: RunState, goods: Goods): RunState {
  const { uid } = goods;
  const members = state.members.map((member) => {
    if (!isItem(goods) || !holds(member, uid)) return member;
    const swap = (placed: Placed): Placed =>
      placed.item.uid === uid ? placedWith(placed, goods) : placed;
    return copyMember(member, { satchel: member.satchel.map(swap) });
  });
  return copyState(state, {
    members,
    stash: state.stash.map((old) => (old.uid === uid ? goods : old)),
  });
}

export function without(state: RunState, uid: number): RunState {
  const members = state.members.map((member) =>
    holds(member, uid)
      ? copyMember(member, { satchel: member.satchel.filter(({ item }) => item.uid !== uid) })
      : member,
  );
  return copyState(state, { members, stash: state.stash.filter((goods) => goods.uid !== uid) });
}

/** Whether there is room is checked once, when the whole action is done. */
export function stashed(state: RunState, goods: readonly Goods[]): RunState {
  return goods.length === 0 ? state : copyState(state, { stash: [...state.stash, ...goods] });
}

/** Removes goods from the run. Their fittings go to the stash. */
export function consumed(state: RunState, goods: Goods): RunState {
  return stashed(without(state, goods.uid), isItem(goods) ? goods.fittings : []);
}

export function mapSatchels(
  state: RunState,
  change: (item: Item, member: number) => Item,
): RunState {
  const members = state.members.map((member, index) =>
    copyMember(member, {
      satchel: member.satchel.map((placed) => placedWith(placed, change(placed.item, index))),
    }),
  );
  return copyState(state, { members });
}

export function pay(state: RunState, ochl: number): Attempt {
  return ochl > state.reserve
    ? 'not-enough-ochl'
    : copyState(state, { reserve: state.reserve - ochl });
}
