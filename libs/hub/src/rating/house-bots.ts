import type { Skill } from './rating.js';

/** The policies that house bots play. `npm run rate-house-bots` measures these figures. */
export const HOUSE_BOT_SKILLS = {
  random: { mu: -4.5, sigma: 1 },
  standard: { mu: 25, sigma: 1 },
  expert: { mu: 36.5, sigma: 1 },
} as const satisfies Record<string, Skill>;

export type HousePolicy = keyof typeof HOUSE_BOT_SKILLS;

export const HOUSE_POLICIES = Object.keys(HOUSE_BOT_SKILLS) as readonly HousePolicy[];
