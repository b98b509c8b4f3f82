import { diceFrom, pickByTries, pickWeighted, separateDiceFrom } from '../numbers/dice.js';
import type { Dice, Lottery } from '../numbers/dice.js';
import type { Ruleset } from '../rules/ruleset.js';

/** What a die roll can be for. The numbers seed the dice, so a released one never changes. */
const PURPOSES = {
  foe: 1,
  item: 2,
  tier: 3,
  fitting: 4,
  spill: 5,
  drop: 6,
  gift: 7,
  blessing: 8,
  ruin: 9,
  fate: 10,
} as const;

const PLACES_PER_PURPOSE = 256;

/** The chance in one half of a key. */
export interface Luck {
  /** The dice for one pick, such as the item in the shop's third place. Ask for them once. */
  diceFor(purpose: keyof typeof PURPOSES, place?: number): Dice;
  pick<T>(dice: Dice, lottery: Lottery<T>): T;
}

export function luckFrom({ separateDice }: Ruleset, key: string, half: 0 | 1): Luck {
  if (separateDice) {
    const diceOf = separateDiceFrom(key, half);
    return {
      diceFor: (purpose, place = 0) => diceOf(PURPOSES[purpose] * PLACES_PER_PURPOSE + place),
      pick: pickByTries,
    };
  }
  const shared = diceFrom(key, half);
  return {
    diceFor: () => shared,
    pick: (dice, { entries, weightOf }) => pickWeighted(dice, entries, weightOf),
  };
}
