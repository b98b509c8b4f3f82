import { rate } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';

/** What is believed of a racer's strength: `mu`, give or take `sigma`. */
export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

export const NEW_SKILL: Skill = { mu: 25, sigma: 25 / 3 };

/** A rating is provisional until it rests on this many races. */
export const PROVISIONAL_RACES = 5;

const NEW_RATING = 1500;
const RATING_PER_MU = 30;

/** The number that players see. It leaves `sigma` out, or a last place could raise it. */
export function ratingOf({ mu }: Skill): number {
  return Math.floor(NEW_RATING + (mu - NEW_SKILL.mu) * RATING_PER_MU + 0.5);
}

export interface RatedRacer {
  readonly skill: Skill;
  /** Equal places are a tie. */
  readonly place: number;
  /** A house bot moves the others, and is not moved. */
  readonly fixed?: boolean;
}

/** Each racer's skill after a race, in the order given. A racer without a rival learns nothing. */
export function rateRace(racers: readonly RatedRacer[]): Skill[] {
  if (racers.length < 2) return racers.map(({ skill }) => skill);
  // Sums of fractions depend on their order, and a rebuild must give the very same numbers.
  const sorted = racers
    .map((racer, index) => ({ ...racer, index }))
    .sort((a, b) => a.place - b.place || a.skill.mu - b.skill.mu || a.skill.sigma - b.skill.sigma);
  const teams = rate(
    sorted.map(({ skill: { mu, sigma } }) => [{ mu, sigma }]),
    // This model weighs a racer against each rival, as a race's points do.
    { model: bradleyTerryFull, rank: sorted.map(({ place }) => place) },
  );
  const rated = new Map(sorted.map(({ index }, at) => [index, teams[at]?.[0]]));
  return racers.map(({ skill, fixed }, index) => (fixed ? skill : (rated.get(index) ?? skill)));
}
