import { Moderation, type AuditContext } from '@chaosforge/domain/moderation';
import { Poems } from '@chaosforge/domain/hub';
import { Args, ArgsType, Field, ID, Int, Mutation, Query, Resolver } from '@nestjs/graphql';
import { chosenName, claimingName, neutralName } from '../accounts/names.js';
import { Call, ThisCall } from '../calls/call.js';
import { Loaders } from '../calls/loaders.js';
import { costOfPage, pageSize, STATEMENT_COST } from '../graphql/paging.js';
import { isId } from '../ids.js';
import { findPlayer, loadPlayer, PlayerView } from '../players/player.types.js';
import { badInput, found } from '../refusal.js';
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
  async disqualifyRun(@ThisCall() call: Call, @Args() args: ActArgs): Promise<boolean> {
    return this.moderation.disqualify(args.id, await this.overRun(call, args));
  }

  @Mutation(() => Boolean, SANCTION)
  async restoreRun(@ThisCall() call: Call, @Args() args: ActArgs): Promise<boolean> {
    return this.moderation.restore(args.id, await this.overRun(call, args));
  }

  @Mutation(() => Boolean, SANCTION)
  async banPlayer(@ThisCall() call: Call, @Args() args: ActArgs): Promise<boolean> {
    return this.moderation.ban(args.id, await this.overPlayer(call, args));
  }

  @Mutation(() => Boolean, SANCTION)
  async unbanPlayer(@ThisCall() call: Call, @Args() args: ActArgs): Promise<boolean> {
    return this.moderation.unban(args.id, await this.overPlayer(call, args));
  }

  @Mutation(() => PlayerView, { ...SANCTION, description: 'For moderators.' })
  async renamePlayer(@ThisCall() call: Call, @Args() args: RenameArgs): Promise<PlayerView> {
    const by = await this.overPlayer(call, args);
    const name = args.name ? chosenName(args.name) : neutralName();
    await claimingName(this.moderation.rename(args.id, name, by));
    return loadPlayer(this.load, args.id);
  }

  @Query(() => [PoemView], { description: 'For moderators. Newest first.', complexity: costOfPage })
  async poems(
    @ThisCall() call: Call,
    @Args('playerId', { type: () => ID, nullable: true }) asked?: string | null,
    @Args('first', { type: () => Int, nullable: true }) first?: number | null,
  ): Promise<PoemView[]> {
    await this.staff.admit(call, 'MODERATOR');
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
  async removePoem(@ThisCall() call: Call, @Args() { id, reason }: ActArgs): Promise<boolean> {
    const officer = await this.staff.admit(call, 'MODERATOR');
    const authorId = found(isId(id) ? await this.written.authorOf(id) : null, 'poem');
    return this.written.remove(id, await this.staff.warrantOver(officer, authorId, reason));
  }

  private async overPlayer(call: Call, { id, reason }: ActArgs): Promise<AuditContext> {
    return this.staff.warrantOver(await this.staff.admit(call, 'MODERATOR'), id, reason);
  }

  private async overRun(call: Call, { id, reason }: ActArgs): Promise<AuditContext> {
    const officer = await this.staff.admit(call, 'MODERATOR');
    const { playerId, status } = found(await this.load.run(id), 'run');
    const by = await this.staff.warrantOver(officer, playerId, reason);
    if (status === 'VERIFIED' || status === 'DISQUALIFIED') return by;
    throw badInput(`Only a verified run can be disqualified or restored, and this is ${status}.`);
  }
}
