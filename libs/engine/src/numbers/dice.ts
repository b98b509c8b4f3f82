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

function wordsOf(key: string, half: 0 | 1): [number, number, number, number] {
  if (key.length !== 64) throw new RangeError('A draw key is 64 hex digits.');
  const word = (index: number): number =>
    parseInt(key.slice(half * 32 + index * 8, half * 32 + index * 8 + 8), 16) | 0;
  return [word(0), word(1), word(2), word(3)];
}

/**
 * Dice from one half of a 32-byte key in hex. A draw that decides two things gives each its own
 * half, so that the loot does not depend on how many rolls the battle took.
 */
export function diceFrom(key: string, half: 0 | 1 = 0): Dice {
  return new KeyedDice(...wordsOf(key, half));
}

/** 2^32 over the golden ratio, which spreads small numbers evenly over a word. */
const GOLDEN_STEP = 0x9e3779b9;

/** MurmurHash3's 32-bit finalizer: each bit of the word flips about half of the result's. */
function mixed(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Any number of independent dice from one half of a key, each named by a whole number. */
export function separateDiceFrom(key: string, half: 0 | 1): (name: number) => Dice {
  const [a, b, c, d] = wordsOf(key, half);
  return (name) => {
    const seed = (word: number, index: number): number =>
      mixed((word + Math.imul(name * 4 + index, GOLDEN_STEP)) | 0);
    return new KeyedDice(seed(a, 0), seed(b, 1), seed(c, 2), seed(d, 3));
  };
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

/** A weighted choice, of which only the weights may differ from one player to another. */
export interface Lottery<T> {
  /** Every entry, even those that this player cannot get, or the others' indices would shift. */
  readonly entries: readonly T[];
  readonly weightOf: (entry: T) => number;
  /** No weight is higher, for any player. */
  readonly ceiling: number;
}

const TRIES_MAX = 64;

/**
 * Picks with the odds of `pickWeighted`, but so that a change to one weight changes only picks of
 * that entry. Each try has those odds if it succeeds, and so has the fallback.
 */
export function pickByTries<T>(dice: Dice, { entries, weightOf, ceiling }: Lottery<T>): T {
  for (let tries = 0; tries < TRIES_MAX; tries++) {
    const candidate = pickOne(dice, entries);
    if (dice.below(ceiling) < weightOf(candidate)) return candidate;
  }
  return pickWeighted(dice, entries, weightOf);
}
