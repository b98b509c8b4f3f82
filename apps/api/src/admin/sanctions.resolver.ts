import { chosenName, neutralName } from '@chaosforge/domain/accounts';
import { Moderation, type AuditContext } from '@chaosforge/domain/moderation';
import { OrbStore } from '@chaosforge/domain/hub';
import { badInput, found } from '@chaosforge/domain/refusals';
import { Args, ArgsType, Field, ID, Int, Mutation, Query, Resolver } from '@nestjs/graphql';
import { OptionalArg } from '../graphql/args.js';
import { Allow, Ctx, Loaders, RequestContext } from '../request-context/index.js';
import { costOfPage, pageSize, STATEMENT_COST } from '../graphql/paging.js';
import { findPlayer, loadPlayer, PlayerView } from '../players/player.types.js';
import { ActArgs, playerFilter } from './admin.args.js';
import { PoemView } from './admin.types.js';
import { AuditContexts } from './audit-contexts.js';

const SANCTION = {
  description: 'For moderators. False if it was so already.',
  complexity: 5 * STATEMENT_COST,
};

@ArgsType()
class RenameArgs extends ActArgs {
  @Field(() => String, { nullable: true, description: 'Without it, one such as Player-7K2M9Q.' })
  name?: string | null;
}

/** What a moderator can do to a run, a player or a poem. */
@Resolver()
export class SanctionsResolver {
  constructor(
    private readonly load: Loaders,
    private readonly moderation: Moderation,
    private readonly orbs: OrbStore,
    private readonly audit: AuditContexts,
  ) {}

  @Mutation(() => Boolean, SANCTION)
  @Allow('MODERATOR')
  async disqualifyRun(@Ctx() ctx: RequestContext, @Args() args: ActArgs): Promise<boolean> {
    return this.moderation.disqualify(args.id, await this.auditForRun(ctx, args));
  }

  @Mutation(() => Boolean, SANCTION)
  @Allow('MODERATOR')
  async restoreRun(@Ctx() ctx: RequestContext, @Args() args: ActArgs): Promise<boolean> {
    return this.moderation.restore(args.id, await this.auditForRun(ctx, args));
  }

  @Mutation(() => Boolean, SANCTION)
  @Allow('MODERATOR')
  async banPlayer(@Ctx() ctx: RequestContext, @Args() args: ActArgs): Promise<boolean> {
    return this.moderation.ban(args.id, await this.auditForPlayer(ctx, args));
  }

  @Mutation(() => Boolean, SANCTION)
  @Allow('MODERATOR')
  async unbanPlayer(@Ctx() ctx: RequestContext, @Args() args: ActArgs): Promise<boolean> {
    return this.moderation.unban(args.id, await this.auditForPlayer(ctx, args));
  }

  @Mutation(() => PlayerView, { ...SANCTION, description: 'For moderators.' })
  @Allow('MODERATOR')
  async renamePlayer(@Ctx() ctx: RequestContext, @Args() args: RenameArgs): Promise<PlayerView> {
    const by = await this.auditForPlayer(ctx, args);
    const name = args.name ? chosenName(args.name) : neutralName();
    await this.moderation.rename(args.id, name, by);
    return loadPlayer(this.load, args.id);
  }

  @Query(() => [PoemView], { description: 'For moderators. Newest first.', complexity: costOfPage })
  @Allow('MODERATOR')
  async poems(
    @OptionalArg('playerId', ID) asked?: string | null,
    @OptionalArg('first', Int) first?: number | null,
  ): Promise<PoemView[]> {
    const rows = await this.orbs.poems(playerFilter(asked), pageSize('first', first));
    return Promise.all(
      rows.map(async ({ id, playerId, poem, createdAt }) => ({
        id,
        player: await findPlayer(this.load, playerId),
        text: poem ?? '',
        createdAt,
      })),
    );
  }

  @Mutation(() => Boolean, SANCTION)
  @Allow('MODERATOR')
  async removePoem(@Ctx() ctx: RequestContext, @Args() { id, reason }: ActArgs): Promise<boolean> {
    const { playerId } = found(await this.orbs.withId(id), 'poem');
    return this.orbs.removePoem(id, await this.audit.forActOn(ctx.staff, playerId, reason));
  }

  private auditForPlayer(ctx: RequestContext, { id, reason }: ActArgs): Promise<AuditContext> {
    return this.audit.forActOn(ctx.staff, id, reason);
  }

  private async auditForRun(ctx: RequestContext, { id, reason }: ActArgs): Promise<AuditContext> {
    const { playerId, status } = found(await this.load.run(id), 'run');
    const by = await this.audit.forActOn(ctx.staff, playerId, reason);
    if (status === 'VERIFIED' || status === 'DISQUALIFIED') return by;
    throw badInput(`Only a verified run can be disqualified or restored, and this is ${status}.`);
  }
}
