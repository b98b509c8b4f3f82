import {
  countCells,
  entryAt,
  firstFit,
  footprintOf,
  isFixed,
  pickOne,
  placementsOf,
} from '@chaosforge/engine';
import type {
  ActionOf,
  Cells,
  Dice,
  Item,
  Member,
  Placed,
  Placement,
  RunState,
  Ruleset,
} from '@chaosforge/engine';
import type { Threat } from '../evaluation/threat.js';
import { linkWorthOf, worthOf } from './links.js';

/** What each edge against a wall or another item is worth: a snug satchel has room left. */
const SNUG_WORTH = 0.06;

export interface PackingContext {
  readonly rules: Ruleset;
  readonly threat: Threat;
}

function zoneCostOf({ rules, threat }: PackingContext, item: Item): [Cells, number] {
  for (const { pick, share } of threat.jams) {
    if (pick.by === 'zone' && item.spec.attack)
      return [footprintOf(pick.zone).cells, worthOf(rules, item) * share];
  }
  for (const { pick } of threat.backlashes)
    if (pick.by === 'zone') return [footprintOf(pick.zone).cells, 2];
  return [0, 0];
}

/**
 * The best-looking place for an item among others: beside what it likes, and snug. `costs` says
 * what it would cost to push each of the others out.
 */
export function bestPlacement(
  context: PackingContext,
  item: Item,
  open: Cells,
  others: readonly Placed[],
  costs: readonly number[] | null,
  noise?: Dice,
): Placement | null {
  const links = others.map((other) => linkWorthOf(context.rules, item, other.item));
  const [zone, zoneCost] = zoneCostOf(context, item);
  const free = freeAmong(open, others);
  const allowed = costs ? open : free;

  let best: Placement | null = null;
  let bestScore = -Infinity;
  for (const placement of placementsOf(item.spec.shape)) {
    const { cells, halo } = placement;
    if ((cells & ~allowed) !== 0) continue;
    let score = -countCells(halo & free) * SNUG_WORTH + (noise ? noise.below(100) / 100 : 0);
    if ((cells & zone) !== 0) score -= zoneCost;
    for (let index = 0; index < others.length; index++) {
      const theirs = entryAt(others, index).cells;
      if ((theirs & cells) !== 0) score -= costs?.[index] ?? 0;
      else if ((theirs & halo) !== 0) score += entryAt(links, index);
    }
    if (score > bestScore) [best, bestScore] = [placement, score];
  }
  return best;
}

export function sizeOf({ spec }: Item): number {
  return footprintOf(spec.shape).points.length;
}

export function shuffled<T>(list: readonly T[], dice: Dice): T[] {
  const rest = [...list];
  return list.flatMap(() => rest.splice(dice.below(rest.length), 1));
}

export type Placer = (
  item: Item,
  open: Cells,
  others: readonly Placed[],
) => Placement | null | undefined;

/** Packs items one by one around the member's fixed ones. What finds no place is left out. */
export function layOut(
  state: RunState,
  member: Member,
  items: readonly Item[],
  place: Placer,
): Placed[] {
  const layout = member.satchel.filter(({ item }) => isFixed(state, item));
  for (const item of items) {
    const placement = place(item, member.cells, layout);
    if (placement)
      layout.push({
        item,
        x: placement.x,
        y: placement.y,
        turns: placement.turns,
        cells: placement.cells,
      });
  }
  return layout;
}

/** One try at a good packing: large items mostly first, each where it looks best. */
export function tryLayout(
  context: PackingContext,
  state: RunState,
  member: Member,
  items: readonly Item[],
  dice: Dice,
): Placed[] {
  const order = items
    .map((item) => ({ item, rank: sizeOf(item) * 10 + dice.below(28) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ item }) => item);
  return layOut(state, member, order, (item, open, others) =>
    bestPlacement(context, item, open, others, null, dice),
  );
}

export function looseItemsOf(state: RunState, { satchel }: Member): Item[] {
  return satchel.map(({ item }) => item).filter((item) => !isFixed(state, item));
}

export function packAction(
  state: RunState,
  member: number,
  layout: readonly Placed[],
): ActionOf<'pack'> {
  const items = layout
    .filter(({ item }) => !isFixed(state, item))
    .map(({ item, x, y, turns }) => ({ item: item.uid, x, y, turns }));
  return { type: 'pack', member, items };
}

function freeAmong(open: Cells, others: readonly Placed[]): Cells {
  return others.reduce((free, { cells }) => free & ~cells, open);
}

export const firstFitPlacer: Placer = (item, open, others) =>
  firstFit(item.spec.shape, freeAmong(open, others));

export function randomPlacer(dice: Dice): Placer {
  return (item, open, others) => {
    const free = freeAmong(open, others);
    const fitting = placementsOf(item.spec.shape).filter(({ cells }) => (cells & ~free) === 0);
    return fitting.length > 0 ? pickOne(dice, fitting) : null;
  };
}
