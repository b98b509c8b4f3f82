import {
  battlePlanOf,
  diceFrom,
  entryAt,
  runBattle,
  sumOf,
  survivesLosses,
} from '@chaosforge/engine';
import type { Action, BattleReport, Dice, RunState } from '@chaosforge/engine';
import { looseItemsOf, packAction, tryLayout } from './packing.js';
import type { Plan } from './plans.js';
import type { Shopper } from './shopper.js';
import { extend } from './turn.js';

const TRIAL_BATTLES_PER_FLOOR_MAX = 200;

const KEYS_PER_TRIAL = 8;
const LAYOUTS_GENERATED = 40;
const LAYOUTS_TRIED = 3;
/** A win with this many thousandths of the squad's HP left needs no more thought. */
const SAFE_MARGIN = 400;

/** Draw keys from the bot's own dice, so that it learns nothing of the run's real keys. */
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

/** A race ranks wins by their ticks, so no win is safe enough to stop at: this is never above 0. */
function raceMarginOf({ rules }: RunState, report: BattleReport): number {
  const { verdict, ticks, foesHpThousandths } = report;
  return verdict === 'victory' ? -ticks : -rules.battle.ticksMax - foesHpThousandths;
}

/** The few packings of one satchel that look best, out of many. */
function packingPlans(shopper: Shopper, index: number): Plan[] {
  const { state, context, evaluator } = shopper;
  const member = entryAt(state.members, index);
  const items = looseItemsOf(state, member);
  const byStrength = new Map<number, Action>();
  for (let tries = 0; tries < LAYOUTS_GENERATED; tries++) {
    const layout = tryLayout(context, state, member, items, context.dice);
    if (layout.length < member.satchel.length) continue;
    const action = packAction(state, index, layout);
    const turn = extend(shopper.turn, action);
    if (turn) byStrength.set(evaluator.evaluate(turn.state).strength, action);
  }
  return [...byStrength]
    .sort(([a], [b]) => b - a)
    .slice(0, LAYOUTS_TRIED)
    .map(([, action]) => [action]);
}

/** Simulates the coming battle, and keeps each change that raises the winning margin. */
export class BattleSearch {
  battles = 0;
  private readonly keys: readonly string[];
  private best: number;

  constructor(private readonly shopper: Shopper) {
    this.keys = ownKeys(shopper.context.dice, KEYS_PER_TRIAL);
    this.best = this.marginFor(shopper.state);
  }

  tryPackings(): this {
    for (const member of this.shopper.state.members.keys()) {
      for (const plan of this.isOver() ? [] : packingPlans(this.shopper, member))
        this.consider(plan);
    }
    return this;
  }

  tryRows(): this {
    for (const [member, { row }] of this.shopper.state.members.entries()) {
      this.consider([{ type: 'row', member, row: row === 'front' ? 'back' : 'front' }]);
    }
    return this;
  }

  private isOver(): boolean {
    return this.best >= SAFE_MARGIN || this.battles + KEYS_PER_TRIAL > TRIAL_BATTLES_PER_FLOOR_MAX;
  }

  private marginFor(state: RunState): number {
    this.battles += KEYS_PER_TRIAL;
    const racing = survivesLosses(state.ticket);
    const reports = trialBattles(state, this.keys);
    return (
      sumOf(reports, (one) => (racing ? raceMarginOf(state, one) : marginOf(one))) / KEYS_PER_TRIAL
    );
  }

  private consider(plan: Plan): void {
    const { shopper } = this;
    const turn = this.isOver() ? null : extend(shopper.turn, ...plan);
    if (!turn || shopper.evaluator.evaluate(turn.state).upkeep > turn.state.reserve) return;
    const margin = this.marginFor(turn.state);
    if (margin > this.best) [this.best, shopper.turn] = [margin, turn];
  }
}
