import { RaceLists } from '@chaosforge/domain/races';
import { found } from '@chaosforge/domain/refusals';
import { Clock } from '@chaosforge/platform';
import { Args, ObjectType, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import {
  connectionOf,
  ConnectionType,
  costOfPage,
  PageArgs,
  pageSize,
  serialCursor,
  serialIn,
} from '../graphql/paging.js';
import { PlayerView } from '../players/player.types.js';
import { Loaders } from '../request-context/index.js';
import { RaceView } from './race.types.js';
import { RacerView } from './racer.types.js';

@ObjectType()
class RacerConnection extends ConnectionType('RacerEdge', RacerView) {}

@Resolver(() => PlayerView)
export class PastRacesResolver {
  constructor(
    private readonly lists: RaceLists,
    private readonly load: Loaders,
    private readonly clock: Clock,
  ) {}

  @ResolveField(() => RacerConnection, {
    description: 'The player as a racer in each of their races that has ended, newest first.',
    complexity: costOfPage,
  })
  async races(@Parent() { id }: PlayerView, @Args() page: PageArgs): Promise<RacerConnection> {
    const [list, size] = [`races:${id}`, pageSize('first', page.first)];
    const rows = await this.lists.runBy(id, serialIn(list, page.after), size + 1);
    const racers = await Promise.all(
      rows.slice(0, size).map(async ({ raceId, racerId }) => {
        const race = new RaceView(found(await this.load.race(raceId), 'race'), this.clock.now());
        return race.racers.filter((racer) => racer.id === racerId);
      }),
    );
    const submissions = new Map(rows.map(({ racerId, submission }) => [racerId, submission]));
    return connectionOf(
      racers.flat(),
      (racer) => serialCursor(list, submissions.get(racer.id) ?? 0),
      {
        hasNext: rows.length > size,
        hasPrevious: Boolean(page.after),
      },
    );
  }
}

/** Leads from a racer in such a list to the race. */
@Resolver(() => RacerView)
export class RaceOfRacerResolver {
  constructor(private readonly clock: Clock) {}

  @ResolveField(() => RaceView)
  race({ race }: RacerView): RaceView {
    return new RaceView(race, this.clock.now());
  }
}
