import { isBroken } from '../goods.js';
import { countCells, footprintOf, haloOf, type Cells } from '../grid.js';
import { percentOf } from '../numbers/exact.js';
import type { ItemPick } from '../rules/effects.js';
import type { Ruleset } from '../rules/ruleset.js';
import type { Element, Tag } from '../rules/vocabulary.js';
import type { Item, Member } from '../state.js';
import { noItemBoosts, type ItemBoosts } from './boosts.js';

/** An unbroken item in a satchel, with its neighbours and its final stats. */
export interface Piece {
  readonly item: Item;
  readonly cells: Cells;
  readonly tags: readonly Tag[];
  /** The working items that share an edge with it. */
  readonly neighbours: Piece[];
  readonly emptyCellsBeside: number;
  /** How much of its stats and effects it gives. */
  readonly strengthPercent: number;
  readonly boosts: ItemBoosts;
  element: Element | null;
  /** Final, with the chapter's grade. */
  atk: number;
  upkeep: number;
}

export function strengthPercentOf(rules: Ruleset, member: Member, item: Item): number {
  const full = item.spec.origin === 'oopart' ? member.spec.oopartPercent : 100;
  return item.undercharged ? percentOf(full, rules.gear.underchargedPercent) : full;
}

export function freeCellsOf(member: Member): Cells {
  let free = member.cells;
  for (const { cells } of member.satchel) free &= ~cells;
  return free;
}

/** A satchel's working items, linked to their neighbours. Broken ones link to nothing. */
export function piecesOf(rules: Ruleset, member: Member): Piece[] {
  const free = freeCellsOf(member);
  const pieces: Piece[] = [];
  for (const { item, cells } of member.satchel) {
    if (isBroken(item)) continue;
    const halo = haloOf(cells);
    const piece: Piece = {
      item,
      cells,
      tags: item.spec.tags,
      neighbours: [],
      emptyCellsBeside: countCells(halo & free),
      strengthPercent: strengthPercentOf(rules, member, item),
      boosts: noItemBoosts(),
      element: item.spec.element,
      atk: 0,
      upkeep: 0,
    };
    for (const other of pieces) {
      if ((other.cells & halo) === 0) continue;
      piece.neighbours.push(other);
      other.neighbours.push(piece);
    }
    pieces.push(piece);
  }
  return pieces;
}

export function hasTag(piece: Piece, tag: Tag): boolean {
  // The bots' hottest loop, kept plain so that it is inlined.
  for (const own of piece.tags) if (own === tag) return true;
  return false;
}

/** Whether a monster's skill targets this item. */
export function isPicked(piece: Piece, pick: ItemPick): boolean {
  switch (pick.by) {
    case 'zone':
      return (piece.cells & footprintOf(pick.zone).cells) !== 0;
    case 'tag':
      return hasTag(piece, pick.tag);
    case 'large':
      return countCells(piece.cells) >= pick.cells;
    case 'small':
      return countCells(piece.cells) <= pick.cells;
    case 'crowded':
      return piece.neighbours.length >= pick.neighbours;
    case 'lonely':
      return piece.neighbours.length <= pick.neighbours;
  }
}
