import type { Fraction } from '../rules/ruleset.js';

/** The largest whole number whose `degree`th power is at most `value`. */
function floorRoot(value: bigint, degree: number): bigint {
  const bits = Math.ceil(value.toString(2).length / degree);
  let root = 0n;
  for (let bit = bits - 1; bit >= 0; bit--) {
    const candidate = root | (1n << BigInt(bit));
    if (candidate ** BigInt(degree) <= value) root = candidate;
  }
  return root;
}

/** `floor(factor * base^exponent)`, with no rounding on the way. */
export function floorPower(factor: Fraction, base: number, exponent: Fraction): number {
  const [times, over] = factor;
  const [power, degree] = exponent;
  const radicand = BigInt(times) ** BigInt(degree) * BigInt(base) ** BigInt(power);
  return Number(floorRoot(radicand, degree) / BigInt(over));
}

/** `round(factor * base^exponent)`, halves going up. */
export function roundPower([times, over]: Fraction, base: number, exponent: Fraction): number {
  return Math.floor((floorPower([2 * times, over], base, exponent) + 1) / 2);
}

export function percentOf(value: number, percent: number): number {
  return Math.floor((value * percent) / 100);
}

export function sumOf<T>(list: readonly T[], valueOf: (entry: T) => number): number {
  let sum = 0;
  for (const entry of list) sum += valueOf(entry);
  return sum;
}

/** The entry with this id. It throws if there is none, which is always a bug. */
export function entryWithId<T extends { readonly id: string }>(list: readonly T[], id: string): T {
  const entry = list.find((one) => one.id === id);
  if (!entry) throw new RangeError(`No entry has the id ${id}.`);
  return entry;
}

/** The entry at this index. It throws if there is none, which is always a bug. */
export function entryAt<T>(list: readonly T[], index: number): T {
  const entry = list[index];
  if (entry === undefined) throw new RangeError(`No entry ${index} in a list of ${list.length}.`);
  return entry;
}
