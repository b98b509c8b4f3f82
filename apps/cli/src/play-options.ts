import { POLICY_NAMES, type PolicyName } from '@chaosforge/bots';
import { currentRuleset } from '@chaosforge/content';
import { Failure } from './exit.js';

export function policyNamed(name: string): PolicyName {
  const policy = POLICY_NAMES.find((known) => known === name);
  if (!policy) throw new Failure(`--policy must be one of ${POLICY_NAMES.join(', ')}.`);
  return policy;
}

export function requireChapter(chapter: number): void {
  const chapters = currentRuleset.chapters.length;
  if (chapter > chapters) throw new Failure(`--chapter must be from 1 to ${chapters}.`);
}
