import type { Action } from '@chaosforge/engine';
import { climb } from './climb.js';
import type { Fight } from './fights.js';
import { actionsOf, beginLine } from './line.js';
import { floorInRun, marginsOf, type Margins } from './margin.js';
import type { Move } from './moves/move.js';
import { packingMoves } from './moves/packing.js';

export interface FloorReview extends Margins {
  /** Counted from 1 in the run. */
  readonly floor: number;
  /** The place of its `fight` in the log. */
  readonly actionIndex: number;
  readonly won: boolean;
  /** The best margin found for the same things, in other rows and places. */
  readonly bestMargin: number;
  /** What reaches it, when played just before the fight. None if nothing better was found. */
  readonly moves: readonly Move[];
  readonly actions: readonly Action[];
}

/** It depends on this fight alone, so floors can be reviewed as they come and in any order. */
export function reviewFloor({ actionIndex, state, won }: Fight): FloorReview {
  const margins = marginsOf(state);
  const played = beginLine(state, margins.margin);
  const { margin: bestMargin, moves } = climb(played, packingMoves).at(-1) ?? played;
  return {
    floor: floorInRun(state, state.floor),
    actionIndex,
    won,
    ...margins,
    bestMargin,
    moves,
    actions: actionsOf(moves),
  };
}
