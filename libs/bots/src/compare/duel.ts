import { compareResults, entryAt, type Ruleset } from '@chaosforge/engine';
import { PolicyError } from '../outside/policy-error.js';
import type { PolicyMaker } from '../policy.js';
import { playPracticeAsync } from '../practice.js';
import { playRaceAsync } from '../race/simulator.js';
import type { Outcomes } from './interval.js';

export interface DuelTerms {
  readonly rules: Ruleset;
  readonly chapter: number;
  /** With it they race so many floors. Without, each plays a whole run. */
  readonly raceFloors?: number;
}

type Pair = readonly [PolicyMaker, PolicyMaker];

/** Plays two policies on one seed, and says what it counts as for the first. */
export async function playDuel(
  terms: DuelTerms,
  pair: Pair,
  seed: string,
): Promise<keyof Outcomes> {
  const { raceFloors } = terms;
  const order = await (raceFloors
    ? byPlace(terms, raceFloors, pair, seed)
    : byScore(terms, pair, seed));
  if (order === 0) return 'ties';
  return order < 0 ? 'wins' : 'losses';
}

async function byScore({ rules, chapter }: DuelTerms, pair: Pair, seed: string): Promise<number> {
  const first = await playPracticeAsync({ rules, chapter, seed, policy: pair[0] });
  const second = await playPracticeAsync({ rules, chapter, seed, policy: pair[1] });
  return compareResults(rules, first.result, second.result);
}

async function byPlace(
  { rules, chapter }: DuelTerms,
  floors: number,
  policies: Pair,
  seed: string,
): Promise<number> {
  try {
    const { racers } = await playRaceAsync({ rules, chapter, floors, seed, policies });
    const placeOf = (seat: number): number => entryAt(racers, seat).standing.place ?? racers.length;
    return placeOf(0) - placeOf(1);
  } catch (cause) {
    if (!(cause instanceof PolicyError)) throw cause;
    throw new PolicyError(`Seed ${seed}: ${cause.message}`, { cause });
  }
}
