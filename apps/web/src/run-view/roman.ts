const NUMERALS = [
  [100, 'C'],
  [90, 'XC'],
  [50, 'L'],
  [40, 'XL'],
  [10, 'X'],
  [9, 'IX'],
  [5, 'V'],
  [4, 'IV'],
  [1, 'I'],
] as const;

/** Chapters and tiers go by Roman numerals in every language. */
export function roman(count: number): string {
  const next = NUMERALS.find(([value]) => value <= count);
  return next ? next[1] + roman(count - next[0]) : '';
}
