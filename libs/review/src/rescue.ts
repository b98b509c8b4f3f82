import { step, type Action, type RunState } from '@chaosforge/engine';
import { climb } from './climb.js';
import { actionsOf, beginLine, branches, leadersOf, type Line, type MeasuredLine } from './line.js';
import { marginOf } from './margin.js';
import type { Move } from './moves/move.js';
import { packingMoves } from './moves/packing.js';
import { rowChanges, rowMoves } from './moves/rows.js';
import { spendingMoves } from './moves/spending.js';
import { winRateOf } from './samples.js';

const SHORT_LINE_MOVES = 4;
const FINALISTS = 10;
/** How many lines of each kind are rated, and how many in all are built on. */
const LEADERS = 2;
const BEAM = 2;

/** The search stops at a win rate that is `sure`, and otherwise settles for one that is `usual`. */
const WIN_RATE = { sure: 0.9, usual: 0.7 };
/** What a rescue must add to the win rate, unless it never loses. */
const WIN_RATE_GAIN = 0.2;

/** Moves that usually win a fight, when played just before it. */
interface Rescue {
  readonly moves: readonly Move[];
  readonly actions: readonly Action[];
  readonly margin: number;
  /** From 0 to 1. */
  readonly winRate: number;
}

/** How a lost fight stood as it was played, and what would have won it. */
export interface Defeat {
  readonly margin: number;
  readonly winRate: number;
  /** Null if none was found, or if the fight was all but sure and lost to luck. */
  readonly rescue: Rescue | null;
}

/** The most promising lines, simplest first: by their length, then rows, packing and spending. */
function* shortLinesFrom(start: MeasuredLine): Generator<Line> {
  let beam: Line[] = [start];
  let { margin } = start;
  for (let length = 1; length <= SHORT_LINE_MOVES; length++) {
    const grown = (movesOf: (state: RunState) => Move[]): Line[] =>
      beam.flatMap((line) => branches(line, movesOf(line.state)));
    const kinds = [
      () => branches(start, rowChanges(start.state, length)),
      () => [...grown(packingMoves), ...(length > 1 ? grown(rowMoves) : [])],
      () => grown(spendingMoves),
    ];
    const leaders: Line[] = [];
    for (const linesOf of kinds) {
      const best = leadersOf(linesOf(), 100, FINALISTS).slice(0, LEADERS);
      yield* best;
      leaders.push(...best);
    }
    beam = leadersOf(leaders, 100, FINALISTS).slice(0, BEAM);
    const reached = beam[0] ? marginOf(beam[0].plan) : 0;
    // Each move tends to gain less than the one before, so a line that is behind this pace is lost.
    if (reached + (reached - margin) * (SHORT_LINE_MOVES - length) < 100) return;
    margin = reached;
  }
}

/** The floor's best packing, step by step, and then what can be bought on top of it. */
function* longLinesFrom(start: MeasuredLine): Generator<Line> {
  const packings = climb(start, packingMoves);
  yield* packings;
  yield* climb(packings.at(-1) ?? start, spendingMoves);
}

type Test = (line: Line, winRate: number) => boolean;

function bestRescueAmong(lines: Iterable<Line>, accepts: Test): Rescue | null {
  let best: { line: Line; winRate: number } | undefined;
  for (const line of lines) {
    const winRate = winRateOf(line.plan, WIN_RATE.usual);
    if (winRate < WIN_RATE.usual || winRate <= (best?.winRate ?? 0)) continue;
    if (!accepts(line, winRate)) continue;
    best = { line, winRate };
    if (winRate >= WIN_RATE.sure) break;
  }
  if (!best) return null;
  const { moves, plan } = best.line;
  return { moves, actions: actionsOf(moves), margin: marginOf(plan), winRate: best.winRate };
}

function rescueOf(start: MeasuredLine, accepts: Test): Rescue | null {
  return (
    bestRescueAmong(shortLinesFrom(start), accepts) ??
    bestRescueAmong(longLinesFrom(start), accepts)
  );
}

function winsWith({ state }: Line, key: string): boolean {
  const fought = step(state, { type: 'fight' }, key);
  return fought.ok && fought.state.floorsWon > state.floorsWon;
}

/**
 * Takes the run as it stood just before the `fight`. A puzzle is always fought with one key, so its
 * hint gives that as `mustWinKey`. A review never does.
 */
export function defeatOf(state: RunState, mustWinKey?: string): Defeat {
  const start = beginLine(state);
  const played = { margin: start.margin, winRate: winRateOf(start.plan) };
  const winsPuzzle = (line: Line): boolean => !mustWinKey || winsWith(line, mustWinKey);
  if (!winsPuzzle(start)) return { ...played, rescue: rescueOf(start, winsPuzzle) };
  if (played.winRate >= WIN_RATE.sure) return { ...played, rescue: null };
  const least = Math.min(1, played.winRate + WIN_RATE_GAIN);
  const rescue = rescueOf(start, (line, winRate) => winRate >= least && winsPuzzle(line));
  return { ...played, rescue };
}
