import {
  battlePlanOf,
  chapterAt,
  diceFrom,
  encounterAt,
  globalFloorOf,
  pickOne,
  runBattle,
  scaledForTrial,
} from '@chaosforge/engine';
import type { Dice, Foe, RunState } from '@chaosforge/engine';

/** A first win with this many thousandths of the squad's HP left needs no second try. */
const ROUT = 550;

/** Whether the squad wins the coming battle on each key, with `hpLeft` thousandths of its HP. */
export function isSafe(state: RunState, keys: readonly string[], hpLeft = 0): boolean {
  const plan = battlePlanOf(state);
  for (const [index, key] of keys.entries()) {
    const { verdict, squadHpThousandths } = runBattle(plan, diceFrom(key));
    if (verdict !== 'victory' || squadHpThousandths < hpLeft) return false;
    if (index === 0 && squadHpThousandths >= ROUT) break;
  }
  return true;
}

/** The trial's last floor, with a guess at the species that its boss will have beside it. */
export function lastBattleOf(state: RunState, dice: Dice): Pick<RunState, 'floor' | 'foes'> {
  const { rules, ticket } = state;
  const floor = globalFloorOf(ticket.chapter, ticket.floors);
  const { species } = chapterAt(rules, floor);
  const foes = encounterAt(rules, floor).map((place): Foe =>
    typeof place === 'string'
      ? { spec: scaledForTrial(state, floor, pickOne(dice, species)), tier: place }
      : { spec: scaledForTrial(state, floor, place), tier: 'boss' },
  );
  return { floor, foes };
}
