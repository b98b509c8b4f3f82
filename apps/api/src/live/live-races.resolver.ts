import { RaceListings } from '@chaosforge/domain/live';
import { Clock } from '@chaosforge/platform';
import { Args, ID, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { costOfPage, pageSize, SizeArgs, STATEMENT_COST } from '../graphql/paging.js';
import { PlayerView } from '../players/player.types.js';
import { RaceView } from '../races/race.types.js';
import { Allow, Loaders } from '../request-context/index.js';

/** Finding races to watch. */
@Resolver(() => PlayerView)
export class LiveRacesResolver {
  constructor(
    private readonly listings: RaceListings,
    private readonly load: Loaders,
    private readonly clock: Clock,
  ) {}

  @Query(() => [RaceView], {
    description:
      'Quick races and listed rooms that are under way, newest first, less those with a racer who cannot be watched.',
    complexity: costOfPage,
  })
  @Allow('PUBLIC')
  async liveRaces(@Args() { first }: SizeArgs): Promise<RaceView[]> {
    return this.views(await this.listings.live(pageSize('first', first)));
  }

  @Query(() => [RaceView], {
    description:
      'Quick races and listed rooms that have finished, the last first, less those with a banned racer.',
    complexity: costOfPage,
  })
  @Allow('PUBLIC')
  async recentRaces(@Args() { first }: SizeArgs): Promise<RaceView[]> {
    return this.views(await this.listings.recent(pageSize('first', first)));
  }

  @ResolveField(() => ID, {
    nullable: true,
    description: 'The race that the player is running, if it is one for `liveRaces`.',
    complexity: STATEMENT_COST,
  })
  async liveRaceId(@Parent() { id }: PlayerView): Promise<string | null> {
    return (await this.listings.liveOf(id)) ?? null;
  }

  private async views(ids: readonly string[]): Promise<RaceView[]> {
    const races = await Promise.all(ids.map((id) => this.load.race(id)));
    return races.flatMap((race) => (race ? new RaceView(race, this.clock.now()) : []));
  }
}
