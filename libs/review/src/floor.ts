import type { Action, RunState } from '@chaosforge/engine';
import type { Fight } from './fights.js';
import { actionsOf, beginLine, branches, leadersOf, type Line } from './line.js';
import { MARGIN_MAX, floorInRun, marginOf, marginsOf, type Margins } from './margin.js';
import type { Move } from './moves/move.js';
import { packingMoves } from './moves/packing.js';
import { rowChanges, rowMoves } from './moves/rows.js';
import { topOf } from './ranking.js';

const ROUNDS_MAX = 5;
const LEADERS = 2;
/** A smaller gain than this percentage of the margin is as likely to be the dice. */
const GAIN_PERCENT_MIN = 2;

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

interface Measured {
  readonly line: Line;
  readonly margin: number;
}

function improved({ line, margin }: Measured): Measured | undefined {
  const { state } = line;
  const target = margin + Math.max(1, Math.ceil((margin * GAIN_PERCENT_MIN) / 100));
  if (target > MARGIN_MAX) return undefined;
  // A member's row changes once at most, so that no move undoes another.
  const isFresh = (move: Move): boolean =>
    !line.moves.some(
      (old) => old.kind === 'row' && move.kind === 'row' && old.member === move.member,
    );
  const options = [
    ...rowMoves(state).filter(isFresh),
    ...packingMoves(state),
    ...rowChanges(state, 2).filter((pair) => pair.every(isFresh)),
  ];
  const gains = leadersOf(branches(line, options), target, LEADERS)
    .map((leader) => ({ line: leader, margin: marginOf(leader.plan) }))
    .filter((leader) => leader.margin >= target);
  return topOf(gains, 1, (gain) => gain.margin)[0];
}

function bestPackingOf(state: RunState, margin: number): Measured {
  let best: Measured = { line: beginLine(state), margin };
  for (let round = 0; round < ROUNDS_MAX; round++) {
    const next = improved(best);
    if (!next) break;
    best = next;
  }
  return best;
}

/** It depends on this fight alone, so floors can be reviewed as they come and in any order. */
export function reviewFloor({ actionIndex, state, won }: Fight): FloorReview {
  const margins = marginsOf(state);
  const best = bestPackingOf(state, margins.margin);
  const { moves } = best.line;
  return {
    floor: floorInRun(state, state.floor),
    actionIndex,
    won,
    ...margins,
    bestMargin: best.margin,
    moves,
    actions: actionsOf(moves),
  };
}
