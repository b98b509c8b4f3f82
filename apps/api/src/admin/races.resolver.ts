import { RaceModeration, type AuditContext } from '@chaosforge/domain/moderation';
import { RaceLists } from '@chaosforge/domain/races';
import { badInput, found } from '@chaosforge/domain/refusals';
import { Clock, isId } from '@chaosforge/platform';
import { Args, ArgsType, Field, Mutation, Query, Resolver } from '@nestjs/graphql';
import { costOfPage, pageSize, STATEMENT_COST } from '../graphql/paging.js';
import { RaceView } from '../races/race.types.js';
import { Allow, Ctx, Loaders, RequestContext } from '../request-context/index.js';
import { ActArgs, NewestFirstArgs } from './admin.args.js';
import { AuditContexts } from './audit-contexts.js';

const act = (description: string): { description: string; complexity: number } => ({
  description: `For moderators. ${description} False if it was so already.`,
  complexity: 5 * STATEMENT_COST,
});

@ArgsType()
class RacesArgs extends NewestFirstArgs {
  @Field(() => Boolean, {
    nullable: true,
    defaultValue: false,
    description: 'Only lobbies and races under way.',
  })
  open?: boolean | null;
}

/** What a moderator can do to a race. They read one as anybody does, and so see no key early. */
@Resolver()
export class RaceSanctionsResolver {
  constructor(
    private readonly lists: RaceLists,
    private readonly moderation: RaceModeration,
    private readonly audit: AuditContexts,
    private readonly load: Loaders,
    private readonly clock: Clock,
  ) {}

  @Query(() => [RaceView], { description: 'For moderators. Newest first.', complexity: costOfPage })
  @Allow('MODERATOR')
  async races(@Args() { open, first, before }: RacesArgs): Promise<RaceView[]> {
    if (before && !(await this.load.race(before))) {
      throw badInput('before must be an id from this list.', { argument: 'before' });
    }
    const ids = await this.lists.newest(open ?? false, before || null, pageSize('first', first));
    const races = await Promise.all(ids.map(this.load.race));
    return races.flatMap((race) => (race ? new RaceView(race, this.clock.now()) : []));
  }

  @Mutation(() => Boolean, act('Ends a lobby or a race under way, with no result.'))
  @Allow('MODERATOR')
  async cancelRace(@Ctx() ctx: RequestContext, @Args() { id, reason }: ActArgs): Promise<boolean> {
    const { racers } = found(await this.load.race(id), 'race');
    this.audit.assertNoPartyIn(
      ctx.staff,
      racers.map(({ playerId }) => playerId),
    );
    return this.moderation.cancel(id, await this.audit.forAct(ctx.staff, reason));
  }

  @Mutation(() => Boolean, act('Takes a racer out, during the race or after it.'))
  @Allow('MODERATOR')
  async disqualifyRacer(@Ctx() ctx: RequestContext, @Args() args: ActArgs): Promise<boolean> {
    return this.moderation.overrule(args.id, 'disqualify', await this.auditForRacer(ctx, args));
  }

  @Mutation(() => Boolean, act('Undoes `disqualifyRacer`.'))
  @Allow('MODERATOR')
  async restoreRacer(@Ctx() ctx: RequestContext, @Args() args: ActArgs): Promise<boolean> {
    return this.moderation.overrule(args.id, 'restore', await this.auditForRacer(ctx, args));
  }

  /** Deleting an account does not put its races beyond a ruling. */
  private async auditForRacer(ctx: RequestContext, { id, reason }: ActArgs): Promise<AuditContext> {
    const { playerId } = found(isId(id) ? await this.lists.racerWithId(id) : null, 'racer');
    return (await this.load.player(playerId))
      ? this.audit.forActOn(ctx.staff, playerId, reason)
      : this.audit.forAct(ctx.staff, reason);
  }
}
