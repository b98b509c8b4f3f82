import { POLICY_NAMES, type PolicyName } from '@chaosforge/bots';
import { currentRuleset, rulesetOf } from '@chaosforge/content';
import type { Ruleset } from '@chaosforge/engine';
import { Failure } from './exit.js';

export function policyNamed(name: string): PolicyName {
  const policy = POLICY_NAMES.find((known) => known === name);
  if (!policy) throw new Failure(`--policy must be one of ${POLICY_NAMES.join(', ')}.`);
  return policy;
}

export function rulesetNumbered(id = currentRuleset.id): Ruleset {
  const rules = rulesetOf(id);
  if (!rules)
    throw new Failure(`There is no ruleset ${id}. The current one is ${currentRuleset.id}.`);
  return rules;
}

export function requireChapter(rules: Ruleset, chapter: number): void {
  const chapters = rules.chapters.length;
  if (chapter > chapters) throw new Failure(`--chapter must be from 1 to ${chapters}.`);
}
