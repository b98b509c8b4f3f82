import { inflated, sumOf } from '@chaosforge/engine';
import type { Action, Favour, Grant, RunState } from '@chaosforge/engine';
import { SquadEvaluator } from '../evaluation/squad-evaluator.js';
import { meanPayOf } from './income.js';
import { bestOf } from './turn.js';

// Shares of the squad's strength, by rule of thumb.
const FAVOUR_WORTH: Record<Favour, number> = {
  merges: 0.1,
  cells: 0.015,
  rows: 0.07,
  rerolls: 0.015,
};
const FLOOR_PAY_WORTH = 0.2;

function grantWorthOf(
  state: RunState,
  evaluator: SquadEvaluator,
  grant: Grant,
  payWorth: number,
): number {
  const { rules, floor, reserve } = state;
  const ochlWorth = payWorth / meanPayOf(rules, floor + 1);
  switch (grant.kind) {
    case 'aura': {
      const blessed = { ...state, auras: [...state.auras, grant.effect] };
      return (
        new SquadEvaluator(state).evaluate(blessed).strength / evaluator.evaluate(state).strength -
        1
      );
    }
    case 'favour':
      return FAVOUR_WORTH[grant.favour] * grant.count;
    case 'ochl':
      return inflated(rules, grant.base, floor) * ochlWorth;
    case 'artifact':
      return inflated(rules, rules.prices.rarityBase[grant.rarity], floor) * ochlWorth;
    case 'toll':
      return ((-reserve * grant.percent) / 100) * ochlWorth;
    case 'oopart':
      return 0.22;
    case 'mend':
      return 0.04;
    case 'wear':
      return -0.03 * grant.battles;
    case 'stash':
      return 0;
  }
}

/** `payWorth` is the share of the squad's strength that the next floor's pay is taken to equal. */
export function chooseBlessing(state: RunState, payWorth = FLOOR_PAY_WORTH): Action {
  const evaluator = new SquadEvaluator(state);
  const worthOf = (grants: readonly Grant[]): number =>
    sumOf(grants, (grant) => grantWorthOf(state, evaluator, grant, payWorth));
  const best = bestOf(state.choices.entries(), ([, choice]) =>
    choice.kind === 'blessing'
      ? worthOf(choice.grants)
      : sumOf(choice.fates, ({ percent, grants }) => (worthOf(grants) * percent) / 100),
  );
  return { type: 'bless', choice: best?.[0] ?? 0 };
}
