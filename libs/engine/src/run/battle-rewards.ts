import { kitsOf, type Kit } from '../loadout/kit.js';
import { percentOf, sumOf } from '../numbers/exact.js';
import { chapterAt, localFloorOf } from '../numbers/formulas.js';
import { copyState } from '../copy.js';
import type { Ruleset } from '../rules/ruleset.js';
import type { MonsterTier } from '../rules/vocabulary.js';
import { FATIGUE_FRESH, type Foe, type RunState } from '../state.js';

/** What a fallen monster spills, for a roll from 0 to `rollMax`. */
export function spillOf(
  { rewards }: Ruleset,
  tier: MonsterTier,
  floor: number,
  roll: number,
): number {
  const { base, elitePercent, bossBase, bossPerFloor } = rewards.spill;
  if (tier === 'boss') return bossBase + bossPerFloor * floor;
  return percentOf(base + floor + roll, tier === 'elite' ? elitePercent : 100);
}

/** What all of a floor's monsters spill, with one roll for each. */
export function totalSpillOf({ rules, floor, foes }: RunState, roll: () => number): number {
  return sumOf(foes, ({ tier }) => spillOf(rules, tier, floor, roll()));
}

/** The least and the most Ochl that winning the coming battle can pay. */
export function payRangeOf(state: RunState): readonly [least: number, most: number] {
  const kits = kitsOf(state);
  const payAt = (roll: number): number =>
    condensedOchlOf(
      state,
      kits,
      totalSpillOf(state, () => roll),
    );
  return [payAt(0), payAt(state.rules.rewards.spill.rollMax)];
}

/** The Ochl that the squad's ochlers make of a spill. */
export function condensedOchlOf(
  { rules, floor }: RunState,
  kits: readonly Kit[],
  spill: number,
): number {
  const weight = sumOf(kits, ({ member: { spec, recruit }, boosts }) => {
    const specialPercent = recruit.special ? rules.rewards.specialOchlerPercent : 100;
    return spec.condenses ? (recruit.talent + boosts.talent) * specialPercent : 0;
  });
  return Math.floor((spill * weight) / (chapterAt(rules, floor).referenceWeightPercent * 100));
}

/** Counts kills toward merit. Each adds fatigue to its species, so the next is worth less. */
export function withKills(state: RunState, slain: readonly Foe[]): RunState {
  const { merit, fatigue: tiring } = state.rules.rewards;
  const { localFloorDivisor: divisor } = merit;
  const [times, over] = tiring.decay;
  const fatigue = { ...state.fatigue };
  let earned = state.monsterMeritThousandths;
  for (const { spec, tier } of slain) {
    const now = fatigue[spec.id] ?? FATIGUE_FRESH;
    earned += Math.floor(
      (merit.base[tier] * (divisor + localFloorOf(state.floor)) * now) / divisor,
    );
    fatigue[spec.id] = Math.max(tiring.min, Math.floor((now * times) / over));
  }
  return copyState(state, { fatigue, monsterMeritThousandths: earned });
}
