import {
  battlePlanOf,
  chapterAt,
  encounterAt,
  entryAt,
  globalFloorOf,
  nextBossOf,
  scaledForTrial,
} from '@chaosforge/engine';
import type { BattlePlan, Foe, RunState } from '@chaosforge/engine';
import { scaled, samples, wins } from './samples.js';

export const MARGIN_MAX = 999;

const SAMPLES = samples(0, 5);
const MAJORITY = Math.ceil(SAMPLES.length / 2);

/** A margin is the highest percentage of the foes' HP and ATK at which the squad usually wins. */
export interface Margins {
  /** Against this floor's foes. */
  readonly margin: number;
  /** Against the next boss, with the squad as it stands. Null if no boss is left. */
  readonly bossMargin: number | null;
  /** That boss's floor, counted from 1 in the run. */
  readonly bossFloor: number | null;
}

type PlanBySample = (sample: number) => BattlePlan;

export function usuallyWins(planOf: PlanBySample, percent: number): boolean {
  let [won, lost] = [0, 0];
  for (const sample of SAMPLES) {
    if (wins(scaled(planOf(sample), percent), sample)) won++;
    else lost++;
    if (won === MAJORITY || lost === MAJORITY) break;
  }
  return won === MAJORITY;
}

function bisect(planOf: PlanBySample): number {
  // The first question is the real fight, so a margin is 100 or more just when that is usually won.
  let [won, lost] = usuallyWins(planOf, 100) ? [100, MARGIN_MAX + 1] : [0, 100];
  while (lost - won > 1) {
    const middle = Math.floor((won + lost) / 2);
    if (usuallyWins(planOf, middle)) won = middle;
    else lost = middle;
  }
  return won;
}

export function marginOf(plan: BattlePlan): number {
  return bisect(() => plan);
}

/** Which species stand beside a boss is a draw yet to be made, so each sample takes others. */
function guessedFoes(state: RunState, floor: number, sample: number): Foe[] {
  const { species } = chapterAt(state.rules, floor);
  return encounterAt(state.rules, floor).map((place, index): Foe => {
    if (typeof place !== 'string')
      return { spec: scaledForTrial(state, floor, place), tier: 'boss' };
    const spec = entryAt(species, (sample + index) % species.length);
    return { spec: scaledForTrial(state, floor, spec), tier: place };
  });
}

function marginOnFloor(state: RunState, floor: number): number {
  const plan = battlePlanOf({ ...state, floor });
  return bisect((sample) => ({ ...plan, foes: guessedFoes(state, floor, sample) }));
}

/** A global floor, counted from 1 in this run. */
export function floorInRun({ ticket }: RunState, floor: number): number {
  return floor - globalFloorOf(ticket.chapter, 0);
}

/** The battle that `fight` would begin. */
export function comingBattleOf(state: RunState): BattlePlan {
  if (state.phase !== 'shop') throw new RangeError('Only a run in a shop has a fight to review.');
  return battlePlanOf(state);
}

export function marginsOf(state: RunState): Margins {
  const margin = marginOf(comingBattleOf(state));
  const boss = nextBossOf(state);
  if (!boss) return { margin, bossMargin: null, bossFloor: null };
  const bossMargin = boss.floor === state.floor ? margin : marginOnFloor(state, boss.floor);
  return { margin, bossMargin, bossFloor: floorInRun(state, boss.floor) };
}
