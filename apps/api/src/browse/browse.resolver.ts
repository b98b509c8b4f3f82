import { PlayerStore } from '@chaosforge/domain/players';
import { RunSearch, SAMPLE_RUNS_MAX, ViewCounter, type FoundRuns } from '@chaosforge/domain/browse';
import { rulesets } from '@chaosforge/content';
import { badInput, found } from '@chaosforge/domain/refusals';
import { hasReplay, noReplay } from '@chaosforge/domain/runs';
import { POSITIONS } from '@chaosforge/engine';
import { Args, Int, Mutation, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { IdArg } from '../graphql/args.js';
import { Allow, Ctx, Loaders, RequestContext } from '../request-context/index.js';
import { costOfPage, STATEMENT_COST } from '../graphql/paging.js';
import { pageOfRuns } from '../runs/run-pages.js';
import { RunConnection, RunView } from '../runs/run.types.js';
import { checkScope, RunsArgs, ScopeArgs } from './browse.args.js';
import { ItemStats } from './browse.types.js';

const ITEM_IDS = rulesets.flatMap(({ items }) => items.map(({ id }) => id));

/** Finding replays. */
@Resolver(() => RunView)
export class BrowseResolver {
  constructor(
    private readonly players: PlayerStore,
    private readonly load: Loaders,
    private readonly search: RunSearch,
    private readonly viewCounter: ViewCounter,
  ) {}

  @Query(() => RunConnection, {
    description:
      'The runs that have a replay, newest first, less those of banned players. A search that finds little may give a short page: go on while `hasNextPage`.',
    complexity: costOfPage,
  })
  @Allow('PUBLIC')
  async runs(@Args() args: RunsArgs): Promise<RunConnection> {
    const player = args.player ? await this.players.named(args.player) : null;
    const search = {
      ...checkScope(args),
      playerId: player?.id ?? null,
      position: oneOf(POSITIONS, 'position', args.position),
      item: oneOf(ITEM_IDS, 'item', args.item),
      cleared: args.cleared ?? null,
    };
    const find = async (before: number, count: number): Promise<FoundRuns> =>
      args.player && !player ? { ids: [] } : this.search.find(search, before, count);
    return pageOfRuns(this.load, { name: JSON.stringify(search), find }, args);
  }

  @Query(() => ItemStats, {
    description: `Over the latest ${SAMPLE_RUNS_MAX} of those \`runs\` that took an item into battle, under one ruleset: by default the current one. It may be ten seconds old.`,
    complexity: 2_000,
  })
  @Allow('PUBLIC')
  itemStats(@Args() scope: ScopeArgs): Promise<ItemStats> {
    return this.search.itemStats(checkScope(scope));
  }

  @Mutation(() => Int, {
    description:
      "Counts a view of a replay, once a day for a player or a visitor's address, and never for the run's player. Gives its views.",
    complexity: STATEMENT_COST,
  })
  @Allow('PUBLIC', { ownOriginOnly: true })
  async countView(@Ctx() ctx: RequestContext, @IdArg('runId') runId: string): Promise<number> {
    const run = found(await this.load.run(runId), 'run');
    if (!hasReplay(run)) throw noReplay(run);
    return this.viewCounter.count(run, ctx.caller.address, (await ctx.viewer())?.playerId);
  }

  @ResolveField(() => Int)
  views({ row }: RunView): number {
    return row.views;
  }

  @ResolveField(() => [String], {
    description: 'The items that it took into battle. Empty unless it has a replay.',
    complexity: 5,
  })
  async items({ row }: RunView): Promise<string[]> {
    return hasReplay(row) ? found(await this.load.runItems(row.id), 'run').items : [];
  }
}

function oneOf<Id extends string>(
  ids: readonly Id[],
  argument: string,
  asked: string | null | undefined,
): Id | null {
  if (!asked) return null;
  const id = ids.find((known) => known === asked);
  if (id) return id;
  throw badInput(`There is no ${argument} ${JSON.stringify(asked.slice(0, 64))}.`, { argument });
}
