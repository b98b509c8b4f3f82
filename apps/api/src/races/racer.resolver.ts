import { ResolveField, Resolver } from '@nestjs/graphql';
import { PlayerView } from '../players/player.types.js';
import { Loaders } from '../request-context/index.js';
import { RunView } from '../runs/run.types.js';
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
