import { battlePlanOf, diceFrom, entryAt, runBattle, sumOf } from '@chaosforge/engine';
import type { Action, BattleReport, Dice, RunState } from '@chaosforge/engine';
import { looseItemsOf, packAction, tryLayout } from './packing.js';
import type { Plan } from './plans.js';
import type { Shopper } from './shopper.js';
import { extend } from './turn.js';

export const TRIAL_BATTLES_PER_FLOOR_MAX = 200;

const KEYS_PER_TRIAL = 8;
const LAYOUTS_DREAMT = 40;
const LAYOUTS_TRIED = 3;
/** A win with this many thousandths of the squad's HP left needs no more thought. */
const SAFE_MARGIN = 400;

/** Keys of the bot's own making, which tell it nothing of the run's. */
export function ownKeys(dice: Dice, count: number): string[] {
  const word = (): string => dice.below(0x1_0000_0000).toString(16).padStart(8, '0');
  return Array.from({ length: count }, () => Array.from({ length: 8 }, word).join(''));
}

export function trialBattles(state: RunState, keys: readonly string[]): BattleReport[] {
  const plan = battlePlanOf(state);
  return keys.map((key) => runBattle(plan, diceFrom(key)));
}

function marginOf({ verdict, squadHpThousandths, foesHpThousandths }: BattleReport): number {
  return verdict === 'victory' ? squadHpThousandths : -300 - foesHpThousandths;
}

/** The few packings of one satchel that look best, out of many. */
function packingPlans(shopper: Shopper, index: number): Plan[] {
  const { state, mind, judge } = shopper;
  const member = entryAt(state.members, index);
  const items = looseItemsOf(state, member);
  const byStrength = new Map<number, Action>();
  for (let tries = 0; tries < LAYOUTS_DREAMT; tries++) {
    const action = packAction(state, index, tryLayout(mind, state, member, items, mind.dice));
    const turn = extend(shopper.turn, action);
    if (turn) byStrength.set(judge.appraise(turn.state).strength, action);
  }
  return [...byStrength]
    .sort(([a], [b]) => b - a)
    .slice(0, LAYOUTS_TRIED)
    .map(([, action]) => [action]);
}

/**
 * Fights the coming battle in its head, and keeps each change of row or packing that wins it more
 * surely. Returns how many battles that took.
 */
export function rehearse(shopper: Shopper): number {
  const keys = ownKeys(shopper.mind.dice, KEYS_PER_TRIAL);
  let battles = 0;
  const marginFor = (state: RunState): number => {
    battles += keys.length;
    return sumOf(trialBattles(state, keys), marginOf) / keys.length;
  };
  let best = marginFor(shopper.state);
  const done = (): boolean =>
    best >= SAFE_MARGIN || battles + keys.length > TRIAL_BATTLES_PER_FLOOR_MAX;
  const consider = (plan: Plan): void => {
    const turn = done() ? null : extend(shopper.turn, ...plan);
    if (!turn || shopper.judge.appraise(turn.state).upkeep > turn.state.reserve) return;
    const margin = marginFor(turn.state);
    if (margin > best) [best, shopper.turn] = [margin, turn];
  };
  for (const member of shopper.state.members.keys()) {
    if (!done()) packingPlans(shopper, member).forEach(consider);
  }
  for (const [member, { row }] of shopper.state.members.entries()) {
    consider([{ type: 'row', member, row: row === 'front' ? 'back' : 'front' }]);
  }
  return battles;
}
