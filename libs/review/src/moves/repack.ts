import { countCells, entryAt, isFixed, pickOne } from '@chaosforge/engine';
import type { Dice, Member, Placed, RunState } from '@chaosforge/engine';
import { topOf } from '../ranking.js';
import { reviewDice } from '../samples.js';
import type { Appraiser } from './appraisal.js';
import type { Move } from './move.js';
import { cellsUnder, layingsOf } from './places.js';

const SHUFFLES = 160;
const LIFTED_MAX = 4;
const LAYOUTS_KEPT = 3;

/** Lifts a few items and drops them anywhere, the largest first. Null if one finds no room. */
function shuffled(
  member: Member,
  layout: readonly Placed[],
  fixed: readonly Placed[],
  dice: Dice,
): Placed[] | null {
  const kept = [...layout];
  const count = Math.min(kept.length, 2 + dice.below(LIFTED_MAX - 1));
  const lifted = Array.from({ length: count }, () =>
    kept.splice(dice.below(kept.length), 1),
  ).flat();
  for (const { item } of topOf(lifted, count, ({ cells }) => countCells(cells))) {
    const layings = layingsOf(item, member.cells & ~cellsUnder(kept) & ~cellsUnder(fixed));
    if (layings.length === 0) return null;
    kept.push(pickOne(dice, layings));
  }
  return kept;
}

/** The best-looking new layouts of a satchel's own items. */
export function repackMoves(state: RunState, appraise: Appraiser, index: number): Move[] {
  const member = entryAt(state.members, index);
  const fixed = member.satchel.filter(({ item }) => isFixed(state, item));
  let layout = member.satchel.filter((placed) => !fixed.includes(placed));
  if (layout.length < 2) return [];

  const dice = reviewDice(index);
  const better: Placed[][] = [];
  let best = appraise(member, member.satchel);
  for (let shuffles = 0; shuffles < SHUFFLES; shuffles++) {
    const next = shuffled(member, layout, fixed, dice);
    const worth = next ? appraise(member, [...fixed, ...next]) : -Infinity;
    if (!next || worth < best) continue;
    if (worth > best) better.push(next);
    // A layout that is only as good is kept too: it may be a step from a better one.
    [layout, best] = [next, worth];
  }
  return better.slice(-LAYOUTS_KEPT).map((found) => {
    const items = found.map(({ item, x, y, turns }) => ({ item: item.uid, x, y, turns }));
    return { kind: 'repack', member: index, actions: [{ type: 'pack', member: index, items }] };
  });
}
