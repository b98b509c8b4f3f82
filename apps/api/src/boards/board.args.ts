import {
  periodAt,
  periodKindsOf,
  periodNamed,
  type ChapterBoard,
  type League,
  type Period,
  type PeriodKind,
  type Schedule,
} from '@chaosforge/domain/boards';
import { badInput } from '@chaosforge/domain/refusals';
import { currentRuleset, rulesetOf } from '@chaosforge/content';
import { isBoardMode, type RankedMode, type Ruleset } from '@chaosforge/engine';
import { ArgsType, Field, Int } from '@nestjs/graphql';
import { inRange, SizeArgs } from '../graphql/paging.js';
import { BoardKindEnum, LeagueEnum, ModeEnum, PeriodKindEnum } from '../graphql/enums.js';

const KEY_EXAMPLES = { ALL_TIME: 'all', SEASON: '2026-Q4', WEEK: '2026-W09', DAY: '2026-12-31' };

@ArgsType()
export class LeagueArgs {
  @Field(() => LeagueEnum, { nullable: true, defaultValue: 'HUMAN' })
  league!: League | null;
}

@ArgsType()
export class RankingArgs extends LeagueArgs {
  @Field(() => BoardKindEnum, { nullable: true, defaultValue: 'SCORE' })
  kind!: ChapterBoard['kind'] | null;
}

@ArgsType()
export class BoardArgs extends RankingArgs {
  @Field(() => Int)
  chapter!: number;

  @Field(() => ModeEnum, { nullable: true, defaultValue: 'ARENA' })
  mode!: RankedMode | null;

  @Field(() => PeriodKindEnum, { nullable: true, defaultValue: 'ALL_TIME' })
  period!: PeriodKind | null;

  @Field(() => String, { nullable: true, description: 'Without it, the current period.' })
  periodKey?: string | null;

  @Field(() => Int, { nullable: true, description: 'Without it, the current ruleset.' })
  ruleset?: number | null;
}

@ArgsType()
export class EntriesArgs extends SizeArgs {
  @Field(() => String, { nullable: true })
  after?: string | null;

  @Field(() => Int, { nullable: true })
  last?: number | null;

  @Field(() => String, { nullable: true })
  before?: string | null;

  @Field(() => Int, { nullable: true, description: 'Start at this rank. Goes with `first` alone.' })
  fromRank?: number | null;

  @Field(() => Boolean, {
    nullable: true,
    defaultValue: false,
    description: 'Only the viewer and those they follow, with their ranks on the whole board.',
  })
  followed?: boolean | null;
}

/** Undefined if none was asked for. */
export function askedRuleset(id: number | null | undefined): Ruleset | undefined {
  if (typeof id !== 'number') return undefined;
  const rules = rulesetOf(id);
  if (!rules) throw badInput(`There is no ruleset ${id}.`);
  return rules;
}

export function boardFrom(args: BoardArgs, now: Date, schedule: Schedule): ChapterBoard {
  const [mode, periodKind] = [args.mode ?? 'ARENA', args.period ?? 'ALL_TIME'];
  const rules = askedRuleset(args.ruleset) ?? currentRuleset;
  if (!isBoardMode(mode)) throw badInput(`${mode} has no boards by chapter.`);
  if (!periodKindsOf(mode).includes(periodKind)) {
    throw badInput(`${mode} has no boards by ${periodKind}.`);
  }
  return {
    ruleset: rules.id,
    mode,
    chapter: inRange('chapter', args.chapter, 1, rules.chapters.length),
    kind: args.kind ?? 'SCORE',
    league: args.league ?? 'HUMAN',
    period: args.periodKey
      ? namedPeriod(periodKind, args.periodKey, schedule)
      : periodAt(periodKind, now, schedule),
  };
}

export function namedPeriod(kind: PeriodKind, key: string, schedule?: Schedule): Period {
  const period = periodNamed(kind, key, schedule);
  if (period) return period;
  throw badInput(`No ${kind} period has that key. They look like ${KEY_EXAMPLES[kind]}.`);
}
