import { countCells, entryAt, isFixed, placedAt, placementsOf, sumOf } from '@chaosforge/engine';
import type { Action, Cells, Item, Placed, RunState, Spot } from '@chaosforge/engine';
import { topOf } from '../ranking.js';
import type { Appraiser } from './appraisal.js';

/** How many ways of making room are tried, in a satchel that has none. */
const EVICTIONS = 3;

export interface Place {
  readonly to: Spot;
  /** What must be done first: stashing the item that holds the same slot. */
  readonly clearing: readonly Action[];
}

export const cellsUnder = (satchel: readonly Placed[]): Cells =>
  satchel.reduce((all, { cells }) => all | cells, 0);

/** Every way for an item to lie within some cells. */
export function layingsOf(item: Item, room: Cells): Placed[] {
  return placementsOf(item.spec.shape)
    .filter(({ cells }) => (cells & ~room) === 0)
    .map((pose) => placedAt(item, pose));
}

const overlap = (one: Placed, other: Placed): boolean => (one.cells & other.cells) !== 0;

/** The layings that push out least, of which no two push out the same items. */
function evictingLayings(layings: readonly Placed[], others: readonly Placed[]): Placed[] {
  const evictedBy = (laid: Placed): Placed[] => others.filter((other) => overlap(laid, other));
  const distinct = new Map(layings.map((laid) => [cellsUnder(evictedBy(laid)), laid]));
  return topOf(
    [...distinct.values()],
    EVICTIONS,
    (laid) => -sumOf(evictedBy(laid), ({ item, cells }) => item.tier * countCells(cells)),
  );
}

/** The places worth trying for an item in a member's satchel. Only a spare item pushes others out. */
export function placesFor(
  state: RunState,
  appraise: Appraiser,
  item: Item,
  index: number,
): Place[] {
  const member = entryAt(state.members, index);
  const { positions, slot } = item.spec;
  if (!positions.includes(member.spec.id)) return [];
  const own = member.satchel.find((placed) => placed.item === item);
  const rival = member.satchel.find((old) => old !== own && slot && old.item.spec.slot === slot);
  const others = member.satchel.filter((placed) => placed !== own && placed !== rival);

  const free = layingsOf(item, member.cells & ~cellsUnder(others));
  const best = topOf(free, 1, (laid) => appraise(member, [...others, laid]));
  const packed = state.members.some(({ satchel }) => satchel.some((one) => one.item === item));
  const fixed = cellsUnder(others.filter((other) => isFixed(state, other.item)));
  const layings =
    best.length > 0 || packed
      ? best
      : evictingLayings(layingsOf(item, member.cells & ~fixed), others);

  const clearing: Action[] = rival ? [{ type: 'move', item: rival.item.uid }] : [];
  return layings
    .filter(
      (laid) => !own || appraise(member, [...others, laid]) > appraise(member, member.satchel),
    )
    .map(({ x, y, turns }) => ({ to: { member: index, x, y, turns }, clearing }));
}
