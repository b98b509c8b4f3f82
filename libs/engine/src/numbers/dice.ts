import { entryAt, sumOf } from './exact.js';

export interface Dice {
  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number;
}

/** The sfc32 generator. */
class KeyedDice implements Dice {
  constructor(
    private a: number,
    private b: number,
    private c: number,
    private counter: number,
  ) {}

  below(bound: number): number {
    const word = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + word) | 0;
    return (word >>> 0) % bound;
  }
}

/**
 * Dice from one half of a 32-byte key in hex. A draw that decides two things gives each its own
 * half, so that the loot does not depend on how many rolls the battle took.
 */
export function diceFrom(key: string, half: 0 | 1 = 0): Dice {
  if (key.length !== 64) throw new RangeError('A draw key is 64 hex digits.');
  const word = (index: number): number =>
    parseInt(key.slice(half * 32 + index * 8, half * 32 + index * 8 + 8), 16) | 0;
  return new KeyedDice(word(0), word(1), word(2), word(3));
}

export function chance(dice: Dice, percent: number): boolean {
  return percent > 0 && dice.below(100) < percent;
}

export function pickOne<T>(dice: Dice, list: readonly T[]): T {
  return entryAt(list, dice.below(list.length));
}

export function pickWeighted<T>(dice: Dice, list: readonly T[], weightOf: (entry: T) => number): T {
  let roll = dice.below(sumOf(list, weightOf));
  for (const entry of list) {
    roll -= weightOf(entry);
    if (roll < 0) return entry;
  }
  throw new RangeError('Nothing to pick: every weight is zero.');
}
