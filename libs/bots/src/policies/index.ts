import { diceFrom, type Dice } from '@chaosforge/engine';
import { secretFromText } from '@chaosforge/replay';
import type { Policy } from '../policy.js';
import { randomPolicy } from './random.js';
import { EXPERT, STANDARD, sensiblePolicy } from './sensible.js';
import { thriftyPolicy } from './thrifty.js';

export const POLICY_NAMES = ['random', 'standard', 'expert', 'thrifty'] as const;
export type PolicyName = (typeof POLICY_NAMES)[number];

export function isPolicyName(text: string): text is PolicyName {
  return POLICY_NAMES.some((name) => name === text);
}

/** `unmerging` is `expert` without merges, there to be compared with it. */
export type SimulatedPolicy = PolicyName | 'unmerging';

export function isSimulatedPolicy(text: string): text is SimulatedPolicy {
  return isPolicyName(text) || text === 'unmerging';
}

/** A bot's own dice, independent of the draws of the run with the same seed. */
export function botDice(seed: string): Dice {
  return diceFrom(secretFromText(`bot:${seed}`));
}

export function createPolicy(name: SimulatedPolicy, seed: string): Policy {
  const dice = botDice(seed);
  switch (name) {
    case 'random':
      return randomPolicy(dice);
    case 'standard':
      return sensiblePolicy(name, STANDARD, false, dice);
    case 'unmerging':
      return sensiblePolicy(name, { ...EXPERT, merges: false }, true, dice);
    case 'expert':
      return sensiblePolicy(name, EXPERT, true, dice);
    case 'thrifty':
      return thriftyPolicy(dice);
  }
}
