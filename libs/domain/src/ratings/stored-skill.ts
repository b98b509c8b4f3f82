import { NEW_SKILL, PROVISIONAL_RACES, ratingOf, type Skill } from '@chaosforge/hub/rating';
import type { Rating } from './rating.entities.js';

/** Skills are stored in millionths: whole numbers add up to the same in any order. */
const UNITS = 1_000_000;

export function storedSkill({ mu, sigma }: Skill): Skill {
  return { mu: Math.round(mu * UNITS), sigma: Math.round(sigma * UNITS) };
}

export function skillOf({ mu, sigma }: Skill): Skill {
  return { mu: mu / UNITS, sigma: sigma / UNITS };
}

export const UNRATED: Omit<Rating, 'playerId'> = { ...storedSkill(NEW_SKILL), races: 0 };

/** The number that players see for a stored `mu`. */
export function shownRating(mu: number): number {
  return ratingOf(skillOf({ mu, sigma: 0 }));
}

export function isProvisional(races: number): boolean {
  return races < PROVISIONAL_RACES;
}
