import { resultOf, squadWorthOf } from '@chaosforge/engine';
import { healthAt } from '../battle/battle-timeline';
import type { BattleScene, RunTimeline } from './run-timeline';

/** How one run fared on one floor. */
export interface FloorResult {
  readonly battle: BattleScene;
  readonly won: boolean;
  readonly ticks: number;
  readonly health: number;
  readonly reserve: number;
  /** Null under a ruleset with no final sale. */
  readonly worth: number | null;
}

interface FloorRow {
  /** Null for a run that did not fight on this floor. */
  readonly results: readonly [FloorResult | null, FloorResult | null];
  /** The first run's score less the second's, had each stopped after this floor. */
  readonly gap: number;
}

export interface Comparison {
  readonly rows: readonly FloorRow[];
  /** The row from which the run that ends ahead stays ahead. Null if they end level. */
  readonly openedAt: number | null;
}

function floorResultOf(battle: BattleScene | undefined): FloorResult | null {
  if (!battle) return null;
  const { timeline, after } = battle;
  return {
    battle,
    won: timeline.verdict === 'victory',
    ticks: Math.floor(timeline.decidedAt),
    health: healthAt(timeline, 'member', timeline.end),
    reserve: after.reserve,
    worth: after.rules.finalSale ? squadWorthOf(after) : null,
  };
}

/** After its last battle a run stands at its final score, which sales before a retreat may raise. */
function scoreAfter({ battles, last }: RunTimeline, row: number): number {
  const battle = row < battles.length - 1 ? battles[row] : undefined;
  return resultOf(battle?.after ?? last.state).score;
}

export function compare(one: RunTimeline, other: RunTimeline): Comparison {
  const length = Math.max(one.battles.length, other.battles.length);
  const rows = Array.from({ length }, (_, row): FloorRow => ({
    results: [floorResultOf(one.battles[row]), floorResultOf(other.battles[row])],
    gap: scoreAfter(one, row) - scoreAfter(other, row),
  }));
  const lead = Math.sign(rows.at(-1)?.gap ?? 0);
  const openedAt = lead === 0 ? null : rows.findLastIndex(({ gap }) => Math.sign(gap) !== lead) + 1;
  return { rows, openedAt };
}
