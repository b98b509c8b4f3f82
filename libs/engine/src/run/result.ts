import { sumOf } from '../numbers/exact.js';
import { globalFloorOf } from '../numbers/formulas.js';
import { FLOORS_PER_CHAPTER } from '../rules/vocabulary.js';
import type { RunResult, RunState } from '../state.js';
import { finalSaleOf, type SaleLine } from './sale.js';

/** A result with the terms of its score and merit. */
export interface ResultBreakdown {
  readonly result: RunResult;
  /** The two terms of `ochlRemaining`. */
  readonly ochl: { readonly reserve: number; readonly sale: number };
  readonly saleLines: readonly SaleLine[];
  readonly score: { readonly floors: number; readonly ochl: number; readonly clear: number };
  readonly meritThousandths: {
    readonly floors: number;
    readonly score: number;
    readonly monsters: number;
  };
  /** The share of those terms that is paid: all for a clear, none for too short a run. */
  readonly meritPercent: number;
}

/** The run's result, or what it would be if the run ended now. */
export function resultBreakdownOf(state: RunState): ResultBreakdown {
  const { ticket, floorsWon, reserve, battleTicks } = state;
  const { score: points, merit, floorsWonMin } = state.rules.rewards;
  const floorReached = floorsWon === 0 ? 0 : globalFloorOf(ticket.chapter, floorsWon);
  const cleared = state.ending === 'victory' && floorsWon % FLOORS_PER_CHAPTER === 0;
  const saleLines = finalSaleOf(state);
  const sale = sumOf(saleLines, ({ ochl }) => ochl);
  const ochlRemaining = reserve + sale;

  const parts = {
    floors: floorReached * points.floor,
    ochl: ochlRemaining * points.ochl,
    clear: cleared ? points.clear : 0,
  };
  const score = parts.floors + parts.ochl + parts.clear;
  const terms = {
    floors: floorReached * merit.floor * 1000,
    score: Math.floor((score * 1000) / merit.scoreDivisor),
    monsters: state.monsterMeritThousandths,
  };
  const earnedPercent = cleared ? 100 : merit.unclearedPercent;
  const meritPercent = floorsWon < floorsWonMin ? 0 : earnedPercent;
  const meritXp = Math.floor(
    ((terms.floors + terms.score + terms.monsters) * meritPercent) / 100_000,
  );
  return {
    result: { score, meritXp, floorReached, ochlRemaining, cleared, battleTicks },
    ochl: { reserve, sale },
    saleLines,
    score: parts,
    meritThousandths: terms,
    meritPercent,
  };
}

export function resultOf(state: RunState): RunResult {
  return resultBreakdownOf(state).result;
}
