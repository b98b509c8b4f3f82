import { battlePlanOf, step, sumOf } from '@chaosforge/engine';
import type { Action, BattlePlan, RunState } from '@chaosforge/engine';
import { comingBattleOf, marginOf } from './margin.js';
import type { Move } from './moves/move.js';
import { topOf } from './ranking.js';
import { leadIn, scaled, samples } from './samples.js';

/** Legal moves from one shop, with the state and the battle that they lead to. */
export interface Line {
  readonly moves: readonly Move[];
  readonly state: RunState;
  readonly plan: BattlePlan;
}

export interface MeasuredLine extends Line {
  readonly margin: number;
}

export function beginLine(state: RunState, knownMargin?: number): MeasuredLine {
  const plan = comingBattleOf(state);
  return { moves: [], state, plan, margin: knownMargin ?? marginOf(plan) };
}

export function actionsOf(moves: readonly Move[]): Action[] {
  return moves.flatMap(({ actions }) => actions);
}

function undoes(move: Move, earlier: Move): boolean {
  return move.kind === 'row' && earlier.kind === 'row' && move.member === earlier.member;
}

/** Null if a move undoes an earlier one or is refused, or if the fight after them would be. */
function extended(line: Line, moves: readonly Move[]): Line | null {
  if (moves.some((move) => line.moves.some((earlier) => undoes(move, earlier)))) return null;
  let { state } = line;
  for (const action of actionsOf(moves)) {
    const next = step(state, action);
    if (!next.ok) return null;
    state = next.state;
  }
  const plan = battlePlanOf(state);
  if (sumOf(plan.kits, ({ upkeep }) => upkeep) > state.reserve) return null;
  return { moves: [...line.moves, ...moves], state, plan };
}

/** One longer line for each option that is legal. An option is a move, or a few that go together. */
export function branches(line: Line, options: readonly (Move | readonly Move[])[]): Line[] {
  return options.flatMap((option) => extended(line, [option].flat()) ?? []);
}

const HEAT_SAMPLES = samples(100, 1);
const FINAL_SAMPLES = samples(200, 4);

/**
 * The `count` lines that do best against foes at `percent`, best first. One battle each picks them,
 * and more battles rank them.
 */
export function leadersOf(lines: readonly Line[], percent: number, count: number): Line[] {
  const leadOver = (some: readonly number[]) => (line: Line) =>
    leadIn(scaled(line.plan, percent), some);
  const finalists = lines.length > count ? topOf(lines, count, leadOver(HEAT_SAMPLES)) : lines;
  return topOf(finalists, count, leadOver(FINAL_SAMPLES));
}
