import type { League } from '@chaosforge/domain/boards';
import type { Scope } from '@chaosforge/domain/browse';
import { currentRuleset } from '@chaosforge/content';
import type { RankedMode } from '@chaosforge/engine';
import { ArgsType, Field, Int } from '@nestjs/graphql';
import { askedRuleset } from '../boards/board.args.js';
import { LeagueEnum, ModeEnum } from '../graphql/enums.js';
import { inRange } from '../graphql/paging.js';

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
export class LiveRunsArgs extends ScopeArgs {
  @Field(() => Int, { nullable: true, description: '25 by default, and at most 100.' })
  first?: number | null;
}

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
