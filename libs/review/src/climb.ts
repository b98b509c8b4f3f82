import type { RunState } from '@chaosforge/engine';
import { branches, leadersOf, type MeasuredLine } from './line.js';
import { MARGIN_MAX, marginOf, usuallyWins } from './margin.js';
import type { Move } from './moves/move.js';
import { rowChanges } from './moves/rows.js';

const STEPS_MAX = 5;
const FINALISTS = 5;
const LEADERS = 2;
/** A smaller gain than this percentage of the margin is as likely to be the dice. */
const GAIN_PERCENT_MIN = 2;

type MoveMaker = (state: RunState) => Move[];

function stepUp(line: MeasuredLine, movesOf: MoveMaker): MeasuredLine | undefined {
  const { state, margin } = line;
  const target = margin + Math.max(1, Math.ceil((margin * GAIN_PERCENT_MIN) / 100));
  if (target > MARGIN_MAX) return undefined;
  const pairs = line.moves.length === 0 ? rowChanges(state, 2) : [];
  const options = [...rowChanges(state, 1), ...movesOf(state), ...pairs];
  for (const leader of leadersOf(branches(line, options), target, FINALISTS).slice(0, LEADERS)) {
    const reached = usuallyWins(() => leader.plan, target) ? marginOf(leader.plan) : 0;
    if (reached >= target) return { ...leader, margin: reached };
  }
  return undefined;
}

/** Adds the best change of rows or other move, for as long as one raises the margin. Gives each step. */
export function climb(start: MeasuredLine, movesOf: MoveMaker): MeasuredLine[] {
  const steps: MeasuredLine[] = [];
  while (steps.length < STEPS_MAX) {
    const next = stepUp(steps.at(-1) ?? start, movesOf);
    if (!next) break;
    steps.push(next);
  }
  return steps;
}
