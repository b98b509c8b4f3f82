import { Moderation, type AuditContext } from '@chaosforge/domain/moderation';
import { Poems } from '@chaosforge/domain/hub';
import { badInput, found } from '@chaosforge/domain/refusals';
import { isId } from '@chaosforge/platform';
import { Args, ArgsType, Field, ID, Int, Mutation, Query, Resolver } from '@nestjs/graphql';
import { chosenName, claimingName, neutralName } from '../accounts/names.js';
import { Allow } from '../request-context/allow.js';
import { Ctx, RequestContext } from '../request-context/request-context.js';
import { Loaders } from '../request-context/loaders.js';
import { costOfPage, pageSize, STATEMENT_COST } from '../graphql/paging.js';
import { findPlayer, loadPlayer, PlayerView } from '../players/player.types.js';
import { ActArgs, playerFilter } from './admin.args.js';
import { PoemView } from './admin.types.js';
import { Staff } from './staff.js';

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
    private readonly written: Poems,
    private readonly staff: Staff,
  ) {}

  @Mutation(() => Boolean, SANCTION)
  @Allow('MODERATOR')
  async disqualifyRun(@Ctx() ctx: RequestContext, @Args() args: ActArgs): Promise<boolean> {
    return this.moderation.disqualify(args.id, await this.overRun(ctx, args));
  }

  @Mutation(() => Boolean, SANCTION)
  @Allow('MODERATOR')
  async restoreRun(@Ctx() ctx: RequestContext, @Args() args: ActArgs): Promise<boolean> {
    return this.moderation.restore(args.id, await this.overRun(ctx, args));
  }

  @Mutation(() => Boolean, SANCTION)
  @Allow('MODERATOR')
  async banPlayer(@Ctx() ctx: RequestContext, @Args() args: ActArgs): Promise<boolean> {
    return this.moderation.ban(args.id, await this.overPlayer(ctx, args));
  }

  @Mutation(() => Boolean, SANCTION)
  @Allow('MODERATOR')
  async unbanPlayer(@Ctx() ctx: RequestContext, @Args() args: ActArgs): Promise<boolean> {
    return this.moderation.unban(args.id, await this.overPlayer(ctx, args));
  }

  @Mutation(() => PlayerView, { ...SANCTION, description: 'For moderators.' })
  @Allow('MODERATOR')
  async renamePlayer(@Ctx() ctx: RequestContext, @Args() args: RenameArgs): Promise<PlayerView> {
    const by = await this.overPlayer(ctx, args);
    const name = args.name ? chosenName(args.name) : neutralName();
    await claimingName(this.moderation.rename(args.id, name, by));
    return loadPlayer(this.load, args.id);
  }

  @Query(() => [PoemView], { description: 'For moderators. Newest first.', complexity: costOfPage })
  @Allow('MODERATOR')
  async poems(
    @Args('playerId', { type: () => ID, nullable: true }) asked?: string | null,
    @Args('first', { type: () => Int, nullable: true }) first?: number | null,
  ): Promise<PoemView[]> {
    const playerId = playerFilter(asked) ?? undefined;
    const rows = await this.written.list({ playerId, limit: pageSize('first', first) });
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
    const member = ctx.staff;
    const authorId = found(isId(id) ? await this.written.authorOf(id) : null, 'poem');
    return this.written.remove(id, await this.staff.warrantOver(member, authorId, reason));
  }

  private overPlayer(ctx: RequestContext, { id, reason }: ActArgs): Promise<AuditContext> {
    return this.staff.warrantOver(ctx.staff, id, reason);
  }

  private async overRun(ctx: RequestContext, { id, reason }: ActArgs): Promise<AuditContext> {
    const member = ctx.staff;
    const { playerId, status } = found(await this.load.run(id), 'run');
    const by = await this.staff.warrantOver(member, playerId, reason);
    if (status === 'VERIFIED' || status === 'DISQUALIFIED') return by;
    throw badInput(`Only a verified run can be disqualified or restored, and this is ${status}.`);
  }
}
