import { entryAt, findGoods, isItem } from '@chaosforge/engine';
import type { Goods, Point, RunState } from '@chaosforge/engine';
import { extentOf } from '@/run-view/table/extent';
import { bestSpot, clamped, joinActionsOf, type Aim, type Hand } from './hand';

/** A dragged thing: where the pointer is, and where it holds the turned shape, in cells. */
export interface Drag {
  readonly pointer: Point;
  readonly grab: Point;
}

export interface CellTarget {
  readonly at: 'cell';
  readonly member: number;
  readonly point: Point;
}

/** What the mouse is over, of the things that a click acts on while something is held. */
export type Target =
  CellTarget | { readonly at: 'goods'; readonly uid: number } | { readonly at: 'stash' };

export function targetOf(under: Element): Target | null {
  if (under.closest('dialog')) return null;
  const uid = under.closest<HTMLElement>('[data-ware]')?.dataset.ware;
  if (uid) return { at: 'goods', uid: Number(uid) };
  const member = under.closest<HTMLElement>('[data-grid]')?.dataset.grid;
  const cell = under.closest<HTMLElement>('[data-cell]')?.dataset.cell;
  if (member && cell) {
    const [x = 0, y = 0] = cell.split(',').map(Number);
    return { at: 'cell', member: Number(member), point: { x, y } };
  }
  return under.closest('[data-drop=stash]') ? { at: 'stash' } : null;
}

const CELL_PX_FALLBACK = 48;

function gridOf(state: RunState, grid: HTMLElement): { left: number; top: number; cellPx: number } {
  const { left, top, width } = grid.getBoundingClientRect();
  const { columns } = extentOf(entryAt(state.members, Number(grid.dataset.grid)).cells);
  return { left, top, cellPx: width / columns };
}

/** How large the satchels on the table draw a cell. */
export function cellPxOnTable(): number {
  return document.querySelector('[data-cell]')?.getBoundingClientRect().width ?? CELL_PX_FALLBACK;
}

/** What a drag points at. The views mark their targets with `data-drop` and `data-ware`. */
export function aimOf(
  state: RunState,
  hand: Hand,
  held: Goods,
  { pointer, grab }: Drag,
): Aim | null {
  const under = document.elementFromPoint(pointer.x, pointer.y);
  const ware = findGoods(state, Number(under?.closest<HTMLElement>('[data-ware]')?.dataset.ware));
  if (ware && joinActionsOf(state, hand.source, ware).length > 0)
    return { at: 'partner', uid: ware.uid };

  const target = under?.closest<HTMLElement>('[data-drop]');
  const drop = target?.dataset.drop;
  if (drop === 'stash' || drop === 'shop') return { at: drop };
  if (!target || !isItem(held)) return null;

  const member = Number(target.dataset.member);
  const grid = target.querySelector<HTMLElement>('[data-grid]');
  if (!grid) {
    const spot = bestSpot(state, held, hand, member);
    return spot ? { at: 'spot', spot } : null;
  }
  const { left, top, cellPx } = gridOf(state, grid);
  const x = Math.round((pointer.x - left) / cellPx - grab.x);
  const y = Math.round((pointer.y - top) / cellPx - grab.y);
  return { at: 'spot', spot: clamped(state, held, { member, x, y, turns: hand.turns }) };
}
