import { entryAt, type Ruleset } from '@chaosforge/engine';
import { CURRENT_RULESET_ID } from './current-ruleset-id.js';
import { ruleset1 } from './ruleset-1/index.js';
import { ruleset2 } from './ruleset-2/index.js';

/** Every ruleset that a ticket may name. A released one stays here, unchanged, for ever. */
export const rulesets: readonly Ruleset[] = [ruleset1, ruleset2];

/** The ruleset of new runs. */
export const currentRuleset: Ruleset = entryAt(rulesets, CURRENT_RULESET_ID - 1);

export function rulesetOf(id: number): Ruleset | undefined {
  return rulesets.find((rules) => rules.id === id);
}
