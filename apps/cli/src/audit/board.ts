import { AuditedBoard, AuditedDaily } from '@chaosforge/client/audit';
import type { BoardKind, League, PeriodKind } from '@chaosforge/client/audit';
import { rulesetOf } from '@chaosforge/content';
import { compareResults } from '@chaosforge/engine';
import type { BoardMode, RankedResult, Ruleset } from '@chaosforge/engine';
import { Failure } from '../exit.js';
import type { ApiClient } from '../remote/api-client.js';

/** The arguments of `leaderboard`. */
export interface BoardName {
  readonly chapter: number;
  readonly mode: BoardMode;
  readonly kind: BoardKind;
  readonly league: League;
  readonly period: PeriodKind;
  readonly periodKey?: string;
  readonly ruleset?: number;
}

export interface Board {
  /** With no "current" left in it, so that it names one board however long the audit takes. */
  readonly name: Required<BoardName>;
  readonly rules: Ruleset;
  readonly startsAt: number;
  readonly endsAt: number;
}

export async function findBoard(api: ApiClient, asked: BoardName): Promise<Board> {
  const { ruleset, period } = (await api.request(AuditedBoard, asked)).leaderboard;
  const rules = rulesetOf(asked.ruleset ?? ruleset ?? 0);
  if (!rules) {
    throw new Failure(`The board uses ruleset ${String(ruleset)}, which needs a newer Chaosforge.`);
  }
  return {
    name: { ...asked, periodKey: period.key, ruleset: rules.id },
    rules,
    startsAt: period.startsAt === null ? -Infinity : Date.parse(period.startsAt),
    endsAt: period.endsAt === null ? Infinity : Date.parse(period.endsAt),
  };
}

/** The part of a board's name that a day's Daily decides. */
export async function dailyBoardName(
  api: ApiClient,
  day?: string,
): Promise<Omit<BoardName, 'kind' | 'league'>> {
  const { daily } = await api.request(AuditedDaily, { day });
  if (!daily) throw new Failure(`${api.origin} has no Daily of ${day ?? 'today'}.`);
  const { chapter, ruleset } = daily;
  return { chapter, ruleset, mode: 'DAILY', period: 'DAY', periodKey: daily.day };
}

export function describeBoard({ name }: Board): string {
  const { mode, chapter, kind, league, period, periodKey, ruleset } = name;
  const when = period === 'ALL_TIME' ? period : `${period} ${periodKey}`;
  return `${mode} chapter ${chapter} by ${kind}, ${league} league, ${when}, ruleset ${ruleset}`;
}

export function isInPeriod({ startsAt, endsAt }: Board, submittedAt: string | null): boolean {
  const time = Date.parse(submittedAt ?? '');
  return time >= startsAt && time < endsAt;
}

export function admitsResult({ name }: Board, { cleared }: RankedResult): boolean {
  return cleared || name.kind !== 'CLEAR_TIME';
}

/** A run, by what decides its place. */
export interface Contender {
  readonly result: RankedResult;
  /** How many runs the server lists as submitted after it. Infinite until it is met in that list. */
  readonly age: number;
}

/** The published order, as `sort` takes it. */
export function orderOn({ name, rules }: Board): (one: Contender, other: Contender) => number {
  const byResult = (one: RankedResult, other: RankedResult): number =>
    name.kind === 'SCORE'
      ? compareResults(rules, one, other)
      : one.battleTicks - other.battleTicks || other.score - one.score;
  return (one, other) =>
    byResult(one.result, other.result) || Number(one.age < other.age) - Number(one.age > other.age);
}
