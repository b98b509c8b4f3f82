import { execSpecOf, parsePolicySpec, type PolicySpec } from '@chaosforge/bots';
import { currentRuleset, rulesetOf } from '@chaosforge/content';
import type { Ruleset } from '@chaosforge/engine';
import { Failure } from './exit.js';

export interface PolicyOptions {
  readonly policy: string;
  readonly exec?: string;
  readonly timeout?: number;
}

export function policySpecOf({ policy, exec }: PolicyOptions): PolicySpec {
  return parsePolicySpec(exec === undefined ? policy : execSpecOf(exec));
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
