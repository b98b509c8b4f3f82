import { currentRuleset } from '@chaosforge/content';
import { QUICK_RACE, entryAt, sumOf } from '@chaosforge/engine';
import { HOUSE_POLICIES, NEW_SKILL, rateRace } from '@chaosforge/hub/rating';
import type { HousePolicy, Skill } from '@chaosforge/hub/rating';
import { playRace, type RaceOrder } from './simulator.js';

interface LeagueMember {
  readonly policy: RaceOrder['policies'][number];
  /** The skill of one who counts at a fixed rating, as a house bot does. */
  readonly fixedSkill?: Skill;
}

export interface LeagueOrder {
  readonly members: readonly LeagueMember[];
  readonly races: number;
  readonly firstSeed: number;
}

/** Rates quick races of all the members, a chapter after another. It gives the skills after each. */
export function playLeague({ members, races, firstSeed }: LeagueOrder): Skill[][] {
  const policies = members.map(({ policy }) => policy);
  let skills = members.map(({ fixedSkill }) => fixedSkill ?? NEW_SKILL);
  return Array.from({ length: races }, (_, race) => {
    const chapter = (race % currentRuleset.chapters.length) + 1;
    const seed = String(firstSeed + race);
    const { racers } = playRace({ ...QUICK_RACE.terms, chapter, seed, policies });
    skills = rateRace(
      racers.map(({ standing }, seat) => ({
        skill: entryAt(skills, seat),
        place: standing.place ?? racers.length,
        fixed: entryAt(members, seat).fixedSkill !== undefined,
      })),
    );
    return skills;
  });
}

/** A policy does not change, so there is little doubt about its strength. */
const HOUSE_SIGMA = 1;

/**
 * Where each house policy's rating settles: its mean over the later half of a league. `standard`,
 * which plays as in a player's first week, anchors the scale at a newcomer's rating.
 */
export function measureHouseBots(races: number): Record<HousePolicy, Skill> {
  const anchor = { mu: NEW_SKILL.mu, sigma: HOUSE_SIGMA };
  const members = HOUSE_POLICIES.map((policy) => ({
    policy,
    fixedSkill: policy === 'standard' ? anchor : undefined,
  }));
  const settled = playLeague({ members, races, firstSeed: 1 }).slice(Math.floor(races / 2));
  const entries = HOUSE_POLICIES.map((policy, seat) => {
    const mu = sumOf(settled, (skills) => entryAt(skills, seat).mu) / settled.length;
    return [policy, { mu: Math.round(mu * 10) / 10, sigma: HOUSE_SIGMA }];
  });
  return Object.fromEntries(entries) as Record<HousePolicy, Skill>;
}
