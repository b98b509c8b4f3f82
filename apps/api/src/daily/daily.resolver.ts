import { Clock } from '@chaosforge/platform';
import {
  DailyStore,
  isOpenBook,
  publicSecretOf,
  publicTowerOf,
  type Daily,
} from '@chaosforge/domain/dailies';
import { dayAt, type BoundedPeriod } from '@chaosforge/domain/boards';
import {
  Args,
  Field,
  Int,
  ObjectType,
  Parent,
  Query,
  ResolveField,
  Resolver,
} from '@nestjs/graphql';
import { OptionalArg } from '../graphql/args.js';
import { namedPeriod, RankingArgs } from '../boards/board.args.js';
import { BoardView } from '../boards/board.types.js';
import { Allow, Ctx, Loaders, RequestContext } from '../request-context/index.js';
import { costOfPage, pageSize } from '../graphql/paging.js';
import { RunView } from '../runs/run.types.js';
import { TowerFloorView } from './tower.types.js';

const TOWER_COST = 500;

@ObjectType('Daily')
export class DailyView {
  @Field(() => String, { description: 'The UTC day, as YYYY-MM-DD.' })
  readonly day: string;

  @Field(() => Int, { description: 'The ruleset that was current when its day was opened.' })
  readonly ruleset: number;

  @Field(() => Boolean, {
    description: 'True if its secret and tower are public all day. False only by ruleset 1.',
  })
  readonly openBook: boolean;

  @Field(() => Int)
  readonly chapter: number;

  @Field(() => Date)
  readonly endsAt: Date;

  @Field(() => Boolean, { description: 'True once the day is over and nobody is playing it.' })
  readonly published: boolean;

  @Field(() => String, {
    nullable: true,
    description:
      "The common secret, which decides each floor's foes and opening shop. By ruleset 1 it decides every draw, and is null until the day is published.",
  })
  readonly secret: string | null;

  readonly period: BoundedPeriod;

  constructor(readonly daily: Daily) {
    this.day = daily.day;
    this.chapter = daily.chapter;
    this.ruleset = daily.ruleset;
    this.openBook = isOpenBook(daily);
    this.period = dayAt(new Date(daily.day));
    this.endsAt = this.period.endsAt;
    this.published = Boolean(daily.publishedAt);
    this.secret = publicSecretOf(daily);
  }
}

@Resolver(() => DailyView)
export class DailyResolver {
  constructor(
    private readonly store: DailyStore,
    private readonly clock: Clock,
    private readonly load: Loaders,
  ) {}

  @Query(() => Date, { description: "The server's clock, for countdowns." })
  @Allow('PUBLIC')
  now(): Date {
    return this.clock.now();
  }

  @Query(() => DailyView, {
    nullable: true,
    description: "Today's Daily, or that of a past day on which somebody looked at it.",
  })
  @Allow('PUBLIC')
  async daily(@OptionalArg('day', String) asked?: string | null): Promise<DailyView | null> {
    const daily = await this.store.find(checkedDay(asked));
    return daily && new DailyView(daily);
  }

  @Query(() => [DailyView], {
    description: 'Past Dailies, newest first. To page, give the last day as `before`.',
    complexity: costOfPage,
  })
  @Allow('PUBLIC')
  async dailies(
    @OptionalArg('first', Int) first?: number | null,
    @OptionalArg('before', String) before?: string | null,
  ): Promise<DailyView[]> {
    const dailies = await this.store.past(checkedDay(before), pageSize('first', first));
    return dailies.map((daily) => new DailyView(daily));
  }

  @ResolveField(() => RunView, { nullable: true, description: "The viewer's attempt." })
  async myRun(@Parent() { day }: DailyView, @Ctx() ctx: RequestContext): Promise<RunView | null> {
    const viewer = await ctx.viewer();
    const run = viewer && (await this.load.dailyRun({ day, playerId: viewer.playerId }));
    return run ? new RunView(run) : null;
  }

  @ResolveField(() => [TowerFloorView], {
    nullable: true,
    description:
      "What `secret` decides, and null while that is. By ruleset 1 a shop also depends on the squad and what it owns: these are the usual squad's, had it bought nothing.",
    complexity: TOWER_COST,
  })
  tower(@Parent() { daily }: DailyView): TowerFloorView[] | null {
    return publicTowerOf(daily)?.map((floor) => new TowerFloorView(floor)) ?? null;
  }

  @ResolveField(() => BoardView)
  leaderboard(
    @Parent() { ruleset, chapter, period }: DailyView,
    @Args() { kind, league }: RankingArgs,
  ): BoardView {
    const variant = { kind: kind ?? 'SCORE', league: league ?? 'HUMAN' };
    return new BoardView({ ...variant, mode: 'DAILY', ruleset, chapter, period });
  }
}

function checkedDay(day: string | null | undefined): string | undefined {
  return typeof day === 'string' ? namedPeriod('DAY', day).key : undefined;
}
