import { Clock } from '@chaosforge/platform';
import { ResolveField, Resolver } from '@nestjs/graphql';
import { PlayerView } from '../players/player.types.js';
import { Loaders } from '../request-context/index.js';
import { RunView } from '../runs/run.types.js';
import { RaceView } from './race.types.js';
import { playerOfRacer } from './racer-players.js';
import { RacerView } from './racer.types.js';

@Resolver(() => RacerView)
export class RacerResolver {
  constructor(private readonly load: Loaders) {}

  @ResolveField(() => PlayerView, {
    nullable: true,
    description: 'Null for a deleted account. A house bot has a stand-in, marked as a bot.',
  })
  player({ row, race }: RacerView): PlayerView | Promise<PlayerView | null> {
    return playerOfRacer(this.load, row, race);
  }

  @ResolveField(() => RunView, { nullable: true, description: 'Null until the race starts.' })
  async run({ id, race }: RacerView): Promise<RunView | null> {
    const run = race.startedAt && (await this.load.run(id));
    return run && new RunView(run);
  }
}

/** Leads from a run to its place in a race. */
@Resolver(() => RunView)
export class RacerOfRunResolver {
  constructor(
    private readonly load: Loaders,
    private readonly clock: Clock,
  ) {}

  @ResolveField(() => RacerView, { nullable: true, description: 'Null outside a race.' })
  async racer({ id, row: { raceId } }: RunView): Promise<RacerView | null> {
    const race = raceId === null ? null : await this.load.race(raceId);
    const racers = race ? new RaceView(race, this.clock.now()).racers : [];
    return racers.find((racer) => racer.id === id) ?? null;
  }
}
