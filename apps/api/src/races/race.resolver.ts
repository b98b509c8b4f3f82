import { RaceStore } from '@chaosforge/domain/races';
import { badInput, found, Refusal } from '@chaosforge/domain/refusals';
import { seriesTableOf, standingsOf } from '@chaosforge/engine';
import { Clock } from '@chaosforge/platform';
import { formatRoomCode } from '@chaosforge/replay';
import {
  ID,
  Info,
  Int,
  Parent,
  Query,
  ResolveField,
  Resolver,
  Subscription,
} from '@nestjs/graphql';
import { OperationTypeNode, type GraphQLResolveInfo } from 'graphql';
import { IdArg, OptionalArg } from '../graphql/args.js';
import { costOfPage, costOfRows, pageSize } from '../graphql/paging.js';
import { Allow, Ctx, Loaders, RequestContext } from '../request-context/index.js';
import type { RaceUpdate } from './race-feed.js';
import { RaceFeeds } from './race-feeds.js';
import { RACERS_USUAL, RaceView } from './race.types.js';
import { playerOfRacer } from './racer-players.js';
import { RacerView, SeriesStanding } from './racer.types.js';
import { RoomCodes } from './room-codes.js';
import { isSameForAll } from './same-for-all.js';

/** Reading races. */
@Resolver(() => RaceView)
export class RaceResolver {
  constructor(
    private readonly races: RaceStore,
    private readonly codes: RoomCodes,
    private readonly feeds: RaceFeeds,
    private readonly load: Loaders,
    private readonly clock: Clock,
  ) {}

  @Query(() => RaceView, {
    nullable: true,
    description:
      "Any race by its id, or a room's latest by its code or link. Wrong codes are limited.",
    complexity: costOfRows(() => 1),
  })
  @Allow('PUBLIC')
  async race(
    @Ctx() ctx: RequestContext,
    @OptionalArg('id', ID) id?: string | null,
    @OptionalArg('code', String) code?: string | null,
  ): Promise<RaceView | null> {
    const byCode = typeof code === 'string';
    if (byCode === (typeof id === 'string')) throw badInput('Give either an id or a code.');
    const race = await (byCode
      ? this.codes.latestRace(ctx, code).catch(nullIfNotFound)
      : this.load.race(id ?? ''));
    return race && new RaceView(race, this.clock.now(), byCode);
  }

  @Query(() => RaceView, {
    nullable: true,
    description: 'The lobby or the race in which the caller has their seat, if any.',
    complexity: costOfRows(() => 1),
  })
  @Allow('SIGNED_IN', { orVisitor: true })
  async myRace(@Ctx() ctx: RequestContext): Promise<RaceView | null> {
    const race = ctx.playerOrNull && (await this.races.seatOf(ctx.player.playerId));
    return race && new RaceView(race, this.clock.now());
  }

  @Query(() => [RaceView], {
    description: 'The lobbies that their hosts have listed, newest first.',
    complexity: costOfPage,
  })
  @Allow('PUBLIC')
  async listedRaces(@OptionalArg('first', Int) first?: number | null): Promise<RaceView[]> {
    const lobbies = await this.races.listedLobbies(pageSize('first', first));
    return lobbies.map((race) => new RaceView(race, this.clock.now()));
  }

  @Subscription(() => RaceView, {
    resolve: ({ race }: RaceUpdate) => race,
    description: 'The race as it is now, and again after each change. It keeps a racer `present`.',
  })
  @Allow('PUBLIC')
  async raceUpdated(
    @Ctx() ctx: RequestContext,
    @IdArg() id: string,
    @Info() info: GraphQLResolveInfo,
  ): Promise<AsyncIterableIterator<RaceUpdate>> {
    const viewer = await ctx.viewer();
    const race = found(await this.load.race(id), 'race');
    return this.feeds.open(race, viewer?.playerId ?? null, isSameForAll(info));
  }

  @ResolveField(() => String, {
    nullable: true,
    description:
      'Shown to its racers, to staff and to whoever asked by it, and to all if the room is listed.',
  })
  async code(@Parent() race: RaceView, @Ctx() ctx: RequestContext): Promise<string | null> {
    const { code, listed, nextRaceId } = race.row;
    if (code === null) return null;
    // Only a room's latest race says whether it is listed.
    const isPublic = listed && nextRaceId === null;
    const mayKnow =
      isPublic || race.askedByCode || (await viewersRacer(race, ctx)) || (await ctx.isStaff());
    return mayKnow ? formatRoomCode(code) : null;
  }

  @ResolveField(() => RacerView, {
    nullable: true,
    description: "The viewer's racer, if any. Asking for it in a query keeps them `present`.",
  })
  async me(
    @Parent() race: RaceView,
    @Ctx() ctx: RequestContext,
    @Info() { operation }: GraphQLResolveInfo,
  ): Promise<RacerView | null> {
    const racer = await viewersRacer(race, ctx);
    if (racer && operation.operation === OperationTypeNode.QUERY) {
      await this.feeds.noteVisit(race.row, racer.row.playerId);
    }
    return racer;
  }

  @ResolveField(() => [SeriesStanding], {
    description: 'The table of its series, over the races that have finished up to this one.',
    complexity: costOfRows(() => RACERS_USUAL),
  })
  async seriesTable(@Parent() { row }: RaceView): Promise<SeriesStanding[]> {
    const races = (await this.races.seriesUpTo(row)).filter(({ status }) => status === 'FINISHED');
    const table = seriesTableOf(
      races.map(({ racers }) => standingsOf(racers.map((one) => ({ ...one, id: one.playerId })))),
    );
    const racers = new Map(races.flatMap((race) => race.racers.map((one) => [one.playerId, one])));
    return Promise.all(
      table.map(async (line) => {
        const racer = found(racers.get(line.id), 'racer');
        return {
          ...line,
          policy: racer.policy,
          player: await playerOfRacer(this.load, racer, row),
        };
      }),
    );
  }
}

async function viewersRacer({ racers }: RaceView, ctx: RequestContext): Promise<RacerView | null> {
  const viewer = await ctx.viewer();
  return racers.find(({ row }) => row.playerId === viewer?.playerId) ?? null;
}

function nullIfNotFound(error: unknown): null {
  if (error instanceof Refusal && error.extensions.code === 'NOT_FOUND') return null;
  throw error;
}
