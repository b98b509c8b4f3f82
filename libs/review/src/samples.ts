import { runBattle, separateDiceFrom, sumOf } from '@chaosforge/engine';
import type { BattlePlan, BattleReport, Foe } from '@chaosforge/engine';

/**
 * All of a review's chance comes from this key and none from the run's, so it judges the decision
 * and not the luck, and is the same wherever it is made. Any change to it changes every review.
 */
const REVIEW_KEY = 'c4a05f0e9d1b73628e57f1a9b03d6c42'.repeat(2);

export const reviewDice = separateDiceFrom(REVIEW_KEY, 0);

/** Each sample is a number that names the dice of one battle. */
export function samples(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

function scaledFoe({ spec, tier }: Foe, percent: number): Foe {
  // The engine rounds once, when it makes a foe's numbers. Rounding here too would skip percents.
  const heft = { hp: (spec.heft.hp * percent) / 100, atk: (spec.heft.atk * percent) / 100 };
  return { spec: { ...spec, heft }, tier };
}

/** The battle with its foes at this percentage of their HP and ATK. */
export function scaled(plan: BattlePlan, percent: number): BattlePlan {
  return { ...plan, foes: plan.foes.map((foe) => scaledFoe(foe, percent)) };
}

export function wins(plan: BattlePlan, sample: number): boolean {
  return runBattle(plan, reviewDice(sample)).verdict === 'victory';
}

/** What a win counts for besides the HP that is left, in the same thousandths. */
const WIN_WORTH = 100;

function leadOf({ verdict, squadHpThousandths, foesHpThousandths }: BattleReport): number {
  return verdict === 'victory' ? WIN_WORTH + squadHpThousandths : -foesHpThousandths;
}

/** How far ahead the squad ends, over some samples. Unlike wins, it tells two losses apart. */
export function leadIn(plan: BattlePlan, some: readonly number[]): number {
  return sumOf(some, (sample) => leadOf(runBattle(plan, reviewDice(sample))));
}

/** The search never sees these, so a rescue is not rated on the dice that it was picked for. */
const RATING_SAMPLES = samples(1000, 40);

/** From 0 to 1. To save battles, it gives 0 as soon as the rate is sure to be under `least`. */
export function winRateOf(plan: BattlePlan, least = 0): number {
  let unlost = RATING_SAMPLES.length;
  for (const sample of RATING_SAMPLES) {
    if (!wins(plan, sample)) unlost--;
    if (unlost / RATING_SAMPLES.length < least) return 0;
  }
  return unlost / RATING_SAMPLES.length;
}
