import type { Ruleset } from '../rules/ruleset.js';

/** What a room's host chooses. */
export interface RaceTerms {
  readonly chapter: number;
  readonly floors: number;
  readonly shopSeconds: number;
  /** How many races the room plays for one table. */
  readonly series: number;
}

interface Bounds {
  readonly min: number;
  readonly max: number;
}

/** Each length ends on one of a chapter's two bosses, whose floor counts double. */
export const RACE_LENGTHS: readonly number[] = [5, 10];

export const RACE_BOUNDS = {
  racers: { min: 2, max: 32 },
  shopSeconds: { min: 30, max: 180 },
  series: { min: 1, max: 7 },
} as const satisfies Record<string, Bounds>;

export const DEFAULT_RACE_TERMS = {
  chapter: 1,
  floors: 10,
  shopSeconds: 60,
  series: 1,
} as const satisfies RaceTerms;

export const QUICK_RACE = {
  terms: { floors: 5, shopSeconds: 45, series: 1 },
  gatherSeconds: 15,
  /** House bots fill it to the least. */
  racers: { min: 4, max: 8 },
} as const;

/** Racers need a secret in common, so only a ruleset with those has races. */
export function hasRaces(rules: Ruleset): boolean {
  return rules.commonSecrets === true;
}

function boundsFault(name: string, value: number, { min, max }: Bounds): string | null {
  if (Number.isInteger(value) && value >= min && value <= max) return null;
  return `${name} must be a whole number from ${min} to ${max}, not ${value}.`;
}

export function raceLengthFault(floors: number): string | null {
  if (RACE_LENGTHS.includes(floors)) return null;
  return `A race has ${RACE_LENGTHS.join(' or ')} floors, not ${floors}.`;
}

/** Why no race can have these terms, or null if one can. */
export function raceTermsFault(rules: Ruleset, terms: RaceTerms): string | null {
  if (!hasRaces(rules)) return `Ruleset ${rules.id} has no races.`;
  return (
    boundsFault('chapter', terms.chapter, { min: 1, max: rules.chapters.length }) ??
    raceLengthFault(terms.floors) ??
    boundsFault('shopSeconds', terms.shopSeconds, RACE_BOUNDS.shopSeconds) ??
    boundsFault('series', terms.series, RACE_BOUNDS.series)
  );
}
