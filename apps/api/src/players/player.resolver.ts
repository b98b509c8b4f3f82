import { boardWithId, isChapterBoard } from '@chaosforge/domain/boards';
import type { FoundRuns } from '@chaosforge/domain/browse';
import { PlayerStore, FollowStore, ProfileStore } from '@chaosforge/domain/players';
import { Args, Int, Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { IdArg, OptionalArg } from '../graphql/args.js';
import { costOfPage, costOfRows, PageArgs, pageSize } from '../graphql/paging.js';
import { BadgeView, badgeView, EntryView, loadEntries } from '../boards/board.types.js';
import { Allow, Ctx, Loaders, RequestContext } from '../request-context/index.js';
import { askedRuleset } from '../boards/board.args.js';
import { pageOfRuns } from '../runs/run-pages.js';
import { RunConnection, RunView } from '../runs/run.types.js';
import { loadPlayer, PlayerView } from './player.types.js';

// Two boards for each of ten chapters, in two modes.
const BESTS_USUAL = 40;

@Resolver(() => PlayerView)
export class PlayerResolver {
  constructor(
    private readonly players: PlayerStore,
    private readonly follows: FollowStore,
    private readonly profiles: ProfileStore,
    private readonly load: Loaders,
  ) {}

  @Query(() => PlayerView, { nullable: true, description: 'Null when signed out.' })
  @Allow('SIGNED_IN', { orVisitor: true })
  async me(@Ctx() ctx: RequestContext): Promise<PlayerView | null> {
    return ctx.playerOrNull && loadPlayer(this.load, ctx.player.playerId);
  }

  @Query(() => PlayerView, {
    nullable: true,
    description:
      'Case and width do not matter, and a former name leads to its last player. Only staff find a banned player.',
  })
  @Allow('PUBLIC')
  async player(@Ctx() ctx: RequestContext, @Args('name') name: string): Promise<PlayerView | null> {
    const player = await this.players.named(name);
    if (!player || (player.bannedAt && !(await ctx.isStaff()))) return null;
    return new PlayerView(player);
  }

  @Query(() => [PlayerView], {
    name: 'players',
    description:
      'Those whose names start with `prefix`, whatever the case and width, less the banned. A whole name comes before longer ones.',
    complexity: costOfPage,
  })
  @Allow('PUBLIC')
  async search(
    @Args('prefix') prefix: string,
    @OptionalArg('first', Int) first?: number | null,
  ): Promise<PlayerView[]> {
    const players = await this.players.startingWith(prefix, pageSize('first', first));
    return players.map((player) => new PlayerView(player));
  }

  @Mutation(() => PlayerView)
  @Allow('PLAYER')
  async follow(@Ctx() ctx: RequestContext, @IdArg('playerId') id: string): Promise<PlayerView> {
    const player = await loadPlayer(this.load, id);
    await this.follows.add({ followerId: ctx.player.playerId, followedId: player.id });
    return player;
  }

  @Mutation(() => PlayerView)
  @Allow('PLAYER')
  async unfollow(@Ctx() ctx: RequestContext, @IdArg('playerId') id: string): Promise<PlayerView> {
    const player = await loadPlayer(this.load, id);
    await this.follows.remove({ followerId: ctx.player.playerId, followedId: player.id });
    return player;
  }

  @ResolveField(() => Boolean, { description: 'Whether the viewer follows this player.' })
  async followed(@Parent() { id }: PlayerView, @Ctx() ctx: RequestContext): Promise<boolean> {
    const viewer = await ctx.viewer();
    return viewer !== null && this.follows.exists({ followerId: viewer.playerId, followedId: id });
  }

  @ResolveField(() => RunView, { nullable: true, description: 'The run being played, if any.' })
  async openRun(@Parent() { id }: PlayerView): Promise<RunView | null> {
    const run = await this.load.openRun(id);
    return run && new RunView(run);
  }

  @ResolveField(() => RunConnection, {
    description: 'Finished runs, newest first.',
    complexity: costOfPage,
  })
  runs(@Parent() { id: playerId }: PlayerView, @Args() page: PageArgs): Promise<RunConnection> {
    const find = async (before: number, size: number): Promise<FoundRuns> => ({
      ids: await this.profiles.history({ playerId, before, size }),
    });
    return pageOfRuns(this.load, { name: `runs:${playerId}`, find }, page);
  }

  @ResolveField(() => [EntryView], {
    description: 'Entries on the all-time boards of chapters.',
    complexity: costOfRows(() => BESTS_USUAL, 1_000),
  })
  async bests(
    @Parent() { id }: PlayerView,
    @Args('ruleset', { type: () => Int, nullable: true, description: 'Without it, every ruleset.' })
    asked?: number | null,
  ): Promise<EntryView[]> {
    const only = askedRuleset(asked);
    const boards = (await this.profiles.allTimeBoards(id)).map((board) => boardWithId(board, []));
    const ofChapters = boards.filter(
      (board) => isChapterBoard(board) && (!only || board.ruleset === only.id),
    );
    return loadEntries(this.load, id, ofChapters);
  }

  @ResolveField(() => [BadgeView], { description: 'Newest first.', complexity: costOfPage })
  async badges(
    @Parent() { id: playerId }: PlayerView,
    @OptionalArg('first', Int) first?: number | null,
  ): Promise<BadgeView[]> {
    const badges = await this.profiles.badges({ playerId, size: pageSize('first', first) });
    const schedule = await this.load.schedule();
    return badges.map((badge) => badgeView(badge, schedule));
  }
}
