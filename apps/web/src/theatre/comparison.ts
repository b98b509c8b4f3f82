import { resultOf } from '@chaosforge/engine';
import { healthAt } from '../battle/film';
import type { BattleScene, Reel } from './reel';

/** How one run fared on one floor. */
export interface Leg {
  readonly battle: BattleScene;
  readonly won: boolean;
  readonly ticks: number;
  readonly health: number;
  readonly reserve: number;
}

export interface FloorRow {
  /** Null for a run that did not fight on this floor. */
  readonly legs: readonly [Leg | null, Leg | null];
  /** The first run's score less the second's, had each stopped after this floor. */
  readonly gap: number;
}

export interface Comparison {
  readonly rows: readonly FloorRow[];
  /** The row from which the run that ends ahead stays ahead. Null if they end level. */
  readonly openedAt: number | null;
}

function legOf(battle: BattleScene | undefined): Leg | null {
  if (!battle) return null;
  const { film, after } = battle;
  return {
    battle,
    won: film.verdict === 'victory',
    ticks: Math.floor(film.decidedAt),
    health: healthAt(film, 'member', film.end),
    reserve: after.reserve,
  };
}

/** After its last battle a run stands at its final score, which sales before a retreat may raise. */
function scoreAfter({ battles, last }: Reel, row: number): number {
  const battle = row < battles.length - 1 ? battles[row] : undefined;
  return resultOf(battle?.after ?? last.state).score;
}

export function compare(one: Reel, other: Reel): Comparison {
  const length = Math.max(one.battles.length, other.battles.length);
  const rows = Array.from({ length }, (_, row): FloorRow => ({
    legs: [legOf(one.battles[row]), legOf(other.battles[row])],
    gap: scoreAfter(one, row) - scoreAfter(other, row),
  }));
  const lead = Math.sign(rows.at(-1)?.gap ?? 0);
  const openedAt = lead === 0 ? null : rows.findLastIndex(({ gap }) => Math.sign(gap) !== lead) + 1;
  return { rows, openedAt };
}
