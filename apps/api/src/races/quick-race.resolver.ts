import { RateLimits } from '@chaosforge/domain/limits';
import { QuickRaces, RaceStore } from '@chaosforge/domain/races';
import { Clock } from '@chaosforge/platform';
import { Mutation, Resolver } from '@nestjs/graphql';
import { costOfRows } from '../graphql/paging.js';
import { Allow, Ctx, RequestContext } from '../request-context/index.js';
import { RaceView } from './race.types.js';

@Resolver()
export class QuickRaceResolver {
  constructor(
    private readonly quickRaces: QuickRaces,
    private readonly races: RaceStore,
    private readonly limits: RateLimits,
    private readonly clock: Clock,
  ) {}

  @Mutation(() => RaceView, {
    description:
      'Takes a seat in a rated race, which starts by itself within 15 seconds. Safe to repeat.',
    complexity: costOfRows(() => 1),
  })
  @Allow('PLAYER')
  async quickRace(@Ctx() ctx: RequestContext): Promise<RaceView> {
    const { playerId } = ctx.player;
    const held = await this.races.seatOf(playerId);
    const charges = { playerJoins: playerId, addressJoins: ctx.caller.address };
    const race =
      held?.kind === 'QUICK'
        ? held
        : await this.limits.chargeSuccess(charges, () => this.quickRaces.enter(playerId));
    return new RaceView(race, this.clock.now());
  }
}
