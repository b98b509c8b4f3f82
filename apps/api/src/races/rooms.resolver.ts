import { RateLimits } from '@chaosforge/domain/limits';
import { RacePlay, Rooms, type Command, type PublicRace } from '@chaosforge/domain/races';
import { parseBatch } from '@chaosforge/domain/runs';
import { DEFAULT_RACE_TERMS } from '@chaosforge/engine';
import { Clock } from '@chaosforge/platform';
import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { IdArg, OptionalArg } from '../graphql/args.js';
import { JsonScalar } from '../graphql/json.js';
import { costOfRows } from '../graphql/paging.js';
import { Allow, Ctx, RequestContext } from '../request-context/index.js';
import { CommitArgs, CreateRaceArgs, RaceTermsArgs, termsIn } from './race.args.js';
import { RaceView } from './race.types.js';
import { RoomCodes } from './room-codes.js';

const DEFAULT_POLICY = 'standard';

/** A mutation that a player makes in a race, and that answers with the race. */
function RaceMutation(description: string): MethodDecorator {
  return Mutation(() => RaceView, { description, complexity: costOfRows(() => 1) });
}

/** Hosting, joining and racing. */
@Resolver()
export class RoomsResolver {
  constructor(
    private readonly rooms: Rooms,
    private readonly play: RacePlay,
    private readonly codes: RoomCodes,
    private readonly limits: RateLimits,
    private readonly clock: Clock,
  ) {}

  @RaceMutation('Opens a room. The caller hosts it, and is seated.')
  @Allow('PLAYER')
  createRace(@Ctx() ctx: RequestContext, @Args() args: CreateRaceArgs): Promise<RaceView> {
    const terms = { ...DEFAULT_RACE_TERMS, ...termsIn(args) };
    return this.host(ctx, () => this.rooms.create(ctx.player.playerId, terms));
  }

  @RaceMutation("Takes a seat in a room's lobby, by its code or its link. A player has one seat.")
  @Allow('PLAYER')
  async joinRace(
    @Ctx() ctx: RequestContext,
    @Args('code') code: string,
    @OptionalArg('setup', JsonScalar) setup?: unknown,
  ): Promise<RaceView> {
    const { id } = await this.codes.latestRace(ctx, code);
    const charges = { playerJoins: ctx.player.playerId, addressJoins: ctx.caller.address };
    return this.view(this.limits.chargeSuccess(charges, () => this.rooms.join(by(ctx, id), setup)));
  }

  @RaceMutation("Changes the caller's draft, in the lobby. Without one, the usual squad.")
  @Allow('PLAYER')
  setRaceSetup(
    @Ctx() ctx: RequestContext,
    @IdArg() id: string,
    @OptionalArg('setup', JsonScalar) setup?: unknown,
  ): Promise<RaceView> {
    return this.view(this.rooms.draft(by(ctx, id), setup));
  }

  @RaceMutation('Gives up the seat. In a race that is under way, that is for good.')
  @Allow('PLAYER')
  leaveRace(@Ctx() ctx: RequestContext, @IdArg() id: string): Promise<RaceView> {
    return this.view(this.rooms.leave(by(ctx, id)));
  }

  @RaceMutation('For the host, in the lobby. A term that is left out stays.')
  @Allow('PLAYER')
  setRaceTerms(@Ctx() ctx: RequestContext, @Args() args: RaceTermsArgs): Promise<RaceView> {
    return this.view(this.rooms.setTerms(by(ctx, args.id), termsIn(args)));
  }

  @RaceMutation('For the host, in the lobby. Anybody can see the code of a listed room.')
  @Allow('PLAYER')
  setRaceListed(
    @Ctx() ctx: RequestContext,
    @IdArg() id: string,
    @Args('listed') listed: boolean,
  ): Promise<RaceView> {
    return this.view(this.rooms.setListed(by(ctx, id), listed));
  }

  @RaceMutation('For the host, in the lobby. The policy is random, standard or expert.')
  @Allow('PLAYER')
  addRaceBot(
    @Ctx() ctx: RequestContext,
    @IdArg() id: string,
    @Args('policy', { type: () => String, nullable: true, defaultValue: DEFAULT_POLICY })
    policy: string | null,
  ): Promise<RaceView> {
    return this.view(this.rooms.addBot(by(ctx, id), policy ?? DEFAULT_POLICY));
  }

  @RaceMutation('For the host, in the lobby. A player who is removed cannot join the room again.')
  @Allow('PLAYER')
  removeRacer(
    @Ctx() ctx: RequestContext,
    @IdArg() id: string,
    @IdArg('racerId') racerId: string,
  ): Promise<RaceView> {
    return this.view(this.rooms.remove(by(ctx, id), racerId));
  }

  @RaceMutation("For the host. Opens each racer's run, and the first shop.")
  @Allow('PLAYER')
  startRace(@Ctx() ctx: RequestContext, @IdArg() id: string): Promise<RaceView> {
    return this.view(this.rooms.start(by(ctx, id)));
  }

  @RaceMutation(
    'For the host, after a series. Gives a new lobby that seats those who are present. Safe to repeat.',
  )
  @Allow('PLAYER')
  rematchRace(@Ctx() ctx: RequestContext, @IdArg() id: string): Promise<RaceView> {
    return this.host(ctx, () => this.rooms.rematch(by(ctx, id)));
  }

  @RaceMutation(
    'Commits actions that end in fight or bless, whose key comes when the phase closes. Safe to repeat.',
  )
  @Allow('PLAYER')
  commitRace(@Ctx() ctx: RequestContext, @Args() args: CommitArgs): Promise<RaceView> {
    const batch = parseBatch(args.from, args.actions, 'ends-in-a-draw');
    return this.view(this.play.commit(by(ctx, args.id), batch));
  }

  @RaceMutation('Says that a silent racer is back, and is to be waited for again.')
  @Allow('PLAYER')
  resumeRace(@Ctx() ctx: RequestContext, @IdArg() id: string): Promise<RaceView> {
    return this.view(this.play.resume(by(ctx, id)));
  }

  private host(ctx: RequestContext, open: () => Promise<PublicRace>): Promise<RaceView> {
    const charges = { playerRooms: ctx.player.playerId, addressRooms: ctx.caller.address };
    return this.view(this.limits.chargeSuccess(charges, open));
  }

  private async view(changing: Promise<PublicRace>): Promise<RaceView> {
    return new RaceView(await changing, this.clock.now());
  }
}

function by(ctx: RequestContext, raceId: string): Command {
  return { playerId: ctx.player.playerId, raceId };
}
