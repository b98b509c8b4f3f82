import type { League } from '@chaosforge/domain/boards';
import type { Scope } from '@chaosforge/domain/browse';
import { currentRuleset } from '@chaosforge/content';
import type { RankedMode } from '@chaosforge/engine';
import { ArgsType, Field, Int, IntersectionType } from '@nestjs/graphql';
import { inRange, SizeArgs } from '../graphql/paging.js';
import { askedRuleset } from '../boards/board.args.js';
import { LeagueEnum, ModeEnum } from '../graphql/enums.js';

@ArgsType()
export class ScopeArgs implements Scope {
  @Field(() => Int, { nullable: true })
  ruleset?: number | null;

  @Field(() => Int, { nullable: true })
  chapter?: number | null;

  @Field(() => ModeEnum, { nullable: true })
  mode?: RankedMode | null;

  @Field(() => LeagueEnum, { nullable: true })
  league?: League | null;
}

@ArgsType()
export class LiveRunsArgs extends IntersectionType(ScopeArgs, SizeArgs) {}

@ArgsType()
export class RunsArgs extends LiveRunsArgs {
  @Field(() => String, { nullable: true })
  after?: string | null;

  @Field(() => String, { nullable: true, description: "A player's name." })
  player?: string | null;

  @Field(() => String, { nullable: true, description: 'A position in the squad.' })
  position?: string | null;

  @Field(() => String, { nullable: true, description: 'An item that was taken into battle.' })
  item?: string | null;

  @Field(() => Boolean, { nullable: true })
  cleared?: boolean | null;
}

export function checkScope({ ruleset, chapter, mode, league }: Scope): Scope {
  const rules = askedRuleset(ruleset);
  const { chapters } = rules ?? currentRuleset;
  if (typeof chapter === 'number') inRange('chapter', chapter, 1, chapters.length);
  // A cursor is tied to its search's JSON, which leaves out what is undefined.
  return {
    chapter: chapter ?? null,
    mode: mode ?? null,
    league: league ?? null,
    ruleset: rules?.id,
  };
}
