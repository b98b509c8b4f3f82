import { periodNamed, SeasonStore } from '@chaosforge/domain/boards';
import { badInput } from '@chaosforge/domain/refusals';
import { Clock } from '@chaosforge/platform';
import { Args, ArgsType, Field, Mutation, ObjectType, Query, Resolver } from '@nestjs/graphql';
import { PeriodView } from '../boards/board.types.js';
import { Allow, Ctx, RequestContext } from '../request-context/index.js';
import { costOfPage } from '../graphql/paging.js';
import { ReasonArgs, plainText } from './admin.args.js';
import { AuditContexts } from './audit-contexts.js';

const NAME_LENGTH_MAX = 40;

@ArgsType()
class SeasonArgs extends ReasonArgs {
  @Field(() => String, { description: 'Its first UTC day, such as 2027-01-15.' })
  from!: string;
}

@ArgsType()
class ScheduleArgs extends SeasonArgs {
  @Field(() => String, { nullable: true, description: 'The day after its last.' })
  until?: string | null;

  @Field(() => String, { nullable: true, description: 'Empty for none.' })
  name?: string | null;
}

@ObjectType()
export class PlannedSeason {
  @Field(() => PeriodView)
  period!: PeriodView;

  @Field(() => Boolean, { description: 'False for a quarter, or what is left of one.' })
  scheduled!: boolean;
}

@Resolver()
export class SeasonsResolver {
  constructor(
    private readonly seasons: SeasonStore,
    private readonly clock: Clock,
    private readonly audit: AuditContexts,
  ) {}

  @Query(() => [PlannedSeason], {
    description: 'For admins: the current season, and each up to the one after the last scheduled.',
    complexity: costOfPage,
  })
  @Allow('ADMIN')
  seasonPlan(): Promise<PlannedSeason[]> {
    return this.seasons.plan(this.clock.now());
  }

  @Mutation(() => Boolean, {
    description:
      'For admins. Adds a season, or changes the one that starts on that day. What is left out stays as it is.',
  })
  @Allow('ADMIN')
  async scheduleSeason(@Ctx() ctx: RequestContext, @Args() args: ScheduleArgs): Promise<boolean> {
    const by = await this.audit.forAct(ctx.staff, args.reason);
    const { from, until, name } = args;
    const season = {
      startsAt: startOf('from', from),
      endsAt: until ? startOf('until', until) : undefined,
      name:
        typeof name === 'string' ? plainText('name', name, 0, NAME_LENGTH_MAX) || null : undefined,
    };
    return this.seasons.set(season, by);
  }

  @Mutation(() => Boolean, { description: 'For admins. False if none is scheduled from that day.' })
  @Allow('ADMIN')
  async cancelSeason(@Ctx() ctx: RequestContext, @Args() args: SeasonArgs): Promise<boolean> {
    const by = await this.audit.forAct(ctx.staff, args.reason);
    return this.seasons.cancel(startOf('from', args.from), by);
  }
}

function startOf(argument: string, day: string): Date {
  const startsAt = periodNamed('DAY', day)?.startsAt;
  if (startsAt) return startsAt;
  throw badInput(`${argument} must be a day, such as 2027-01-15.`, { argument });
}
