import type { Problem } from './problem.js';

interface Check<Name> {
  readonly name: Name;
  /** A check is skipped when one that it rests on has failed, and the receipt's without keys. */
  readonly status: 'passed' | 'failed' | 'skipped';
}

export interface Verdict<Name, Code> {
  readonly valid: boolean;
  /** The first check that failed. */
  readonly code: Code | null;
  readonly reason: string | null;
  readonly checks: readonly Check<Name>[];
}

/** A check's name, with its problem, null if it passed, or undefined if it was skipped. */
export type Finding<Name, Code extends string> = [Name, Problem<Code> | null | undefined];

function statusOf(fault: Problem<string> | null | undefined): Check<unknown>['status'] {
  if (fault === undefined) return 'skipped';
  return fault ? 'failed' : 'passed';
}

export function verdictOf<Name, Code extends string>(
  findings: readonly Finding<Name, Code>[],
): Verdict<Name, Code> {
  const first = findings.find(([, fault]) => fault)?.[1];
  return {
    valid: !first,
    code: first?.code ?? null,
    reason: first?.message ?? null,
    checks: findings.map(([name, fault]) => ({ name, status: statusOf(fault) })),
  };
}
