import {
  durabilityOf,
  floorsLeftOf,
  isBroken,
  repairCostOf,
  squadWorthOf,
  sumOf,
  type RunState,
} from '@chaosforge/engine';
import type { SquadEvaluator } from '../evaluation/squad-evaluator.js';
import { meanPayOf } from './income.js';
import { packedItemsOf } from './plans.js';

/** What a point of talent adds to the pay of all the floors that are left. */
function talentPayOf(state: RunState): number {
  const { rules, floor, members } = state;
  const ochlers = members.filter(({ spec }) => spec.condenses).length;
  const floors = Array.from({ length: floorsLeftOf(state) }, (_, ahead) => floor + ahead);
  return sumOf(floors, (next) => meanPayOf(rules, next)) / (100 * Math.max(1, ochlers));
}

/** What it will cost to keep the items that work today working to the end. */
function repairsDueOf(state: RunState): number {
  return sumOf(packedItemsOf(state), (item) => {
    const short = floorsLeftOf(state) - (durabilityOf(item) ?? Infinity);
    return short > 0 && !isBroken(item) ? repairCostOf(state, { ...item, wear: short }) : 0;
  });
}

/**
 * Measures squads on one floor by the Ochl that each would end a clear with, if it bought nothing
 * more. The pay that all of them would earn alike is left out.
 */
export function wealthMeasureOf(
  start: RunState,
  evaluator: SquadEvaluator,
): (state: RunState) => number {
  const talentPay = talentPayOf(start);
  return (state) => {
    const { upkeep, talent } = evaluator.evaluate(state);
    return (
      state.reserve +
      squadWorthOf(state) +
      talent * talentPay -
      upkeep * floorsLeftOf(state) -
      repairsDueOf(state)
    );
  };
}
