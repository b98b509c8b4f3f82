import {
  BoardStore,
  pageOfNeighbours,
  PlaceStore,
  RADIUS_MAX,
  RankStore,
  SORT_KEY_BYTES,
  valueIn,
  type DetailedEntry,
  type Page,
  type Place,
  type Slice,
} from '@chaosforge/domain/boards';
import { badInput } from '@chaosforge/domain/refusals';
import { batched } from '@chaosforge/platform';
import { Args, Int, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { GRAPHQL_MAX_INT } from 'graphql';
import { OptionalArg } from '../graphql/args.js';
import { Ctx, Loaders, RequestContext } from '../request-context/index.js';
import {
  connectionOf,
  costOfPage,
  costOfRows,
  decodeCursor,
  encodeCursor,
  inRange,
  pageSize,
} from '../graphql/paging.js';
import { loadRun } from '../runs/run.types.js';
import { EntriesArgs } from './board.args.js';
import {
  BoardRecord,
  BoardView,
  EntryConnection,
  EntryView,
  HistogramBucket,
} from './board.types.js';

const RADIUS = { default: 5, max: RADIUS_MAX };
const BUCKETS = { default: 20, max: 50 };
/** A few milliseconds of PostgreSQL's work, beside which the statement's own cost is small. */
const PLACES_A_BATCH = 20;

/** Reading one board. */
@Resolver(() => BoardView)
export class LeaderboardResolver {
  private readonly entriesAround = batched(
    (wanted: readonly Place[]) => this.places.entriesAround(wanted),
    PLACES_A_BATCH,
  );

  constructor(
    private readonly boards: BoardStore,
    private readonly ranks: RankStore,
    private readonly places: PlaceStore,
    private readonly load: Loaders,
  ) {}

  @ResolveField(() => Int, { complexity: 10 })
  total(@Parent() { id }: BoardView): Promise<number> {
    return this.load.boardSize(id);
  }

  @ResolveField(() => EntryConnection, { complexity: costOfPage })
  async entries(
    @Parent() view: BoardView,
    @Ctx() ctx: RequestContext,
    @Args() args: EntriesArgs,
  ): Promise<EntryConnection> {
    return entryConnection(view, await this.page(view, ctx, args));
  }

  @ResolveField(() => EntryConnection, {
    description: "The viewer's entry and its neighbours. Empty if the viewer has none.",
    complexity: costOfRows(({ radius }) => 2 * Number(radius ?? RADIUS.default) + 1),
  })
  async aroundMe(
    @Parent() view: BoardView,
    @Ctx() ctx: RequestContext,
    @Args('radius', { type: () => Int, nullable: true, defaultValue: RADIUS.default })
    asked: number | null,
  ): Promise<EntryConnection> {
    const radius = inRange('radius', asked ?? RADIUS.default, 0, RADIUS.max);
    return entryConnection(view, pageOfNeighbours(await this.aroundViewer(view, ctx, radius)));
  }

  @ResolveField(() => EntryView, { nullable: true, complexity: 20 })
  async myEntry(@Parent() view: BoardView, @Ctx() ctx: RequestContext): Promise<EntryView | null> {
    const [row] = await this.aroundViewer(view, ctx, 0);
    return row ? new EntryView(row, view) : null;
  }

  @ResolveField(() => [HistogramBucket], {
    description:
      'At most so many equal buckets, of what the board ranks by: score, ticks, merit or rating.',
    complexity: 1_000,
  })
  async histogram(
    @Parent() view: BoardView,
    @Ctx() ctx: RequestContext,
    @Args('buckets', { type: () => Int, nullable: true, defaultValue: BUCKETS.default })
    asked: number | null,
  ): Promise<HistogramBucket[]> {
    const count = inRange('buckets', asked ?? BUCKETS.default, 1, BUCKETS.max);
    const buckets = await this.boards.histogramOf(view.board, count);
    let own: Promise<EntryView | null> | undefined;
    const ownValue = async (): Promise<number | null> => {
      const entry = await (own ??= this.myEntry(view, ctx));
      return entry && valueIn(view.board.kind, entry.row.sortKey);
    };
    return buckets.map((bucket) => ({ ...bucket, ownValue }));
  }

  @ResolveField(() => [BoardRecord], {
    description: 'The history of first place, newest first. A board with no chapter keeps none.',
    complexity: costOfPage,
  })
  async records(
    @Parent() { board }: BoardView,
    @OptionalArg('first', Int) first?: number | null,
  ): Promise<BoardRecord[]> {
    const records = await this.boards.recordsOf(board, pageSize('first', first));
    return Promise.all(
      records.map(async ({ runId, setAt }) => ({ run: await loadRun(this.load, runId), setAt })),
    );
  }

  private async aroundViewer(
    { board }: BoardView,
    ctx: RequestContext,
    radius: number,
  ): Promise<DetailedEntry[]> {
    const viewer = await ctx.viewer();
    return viewer ? this.entriesAround({ board, playerId: viewer.playerId, radius }) : [];
  }

  private async page({ id }: BoardView, ctx: RequestContext, args: EntriesArgs): Promise<Page> {
    const slice = sliceFrom(id, args);
    if (typeof args.fromRank === 'number') {
      if (slice.from === 'last' || slice.after || slice.before || args.followed) {
        throw badInput('fromRank goes with first, and with no other argument.');
      }
      const rank = inRange('fromRank', args.fromRank, 1, GRAPHQL_MAX_INT);
      return this.ranks.pageFromRank(id, rank, slice.size);
    }
    if (!args.followed) return this.ranks.pageOf(id, slice);
    return this.ranks.pageOfFollowed(id, (await ctx.requireSignedIn()).playerId, slice);
  }
}

function sliceFrom(boardId: number, { first, after, last, before }: EntriesArgs): Slice {
  const [hasFirst, hasLast] = [typeof first === 'number', typeof last === 'number'];
  if (hasFirst && hasLast) throw badInput('Give first or last, not both.');
  const from = hasLast || (!hasFirst && before && !after) ? 'last' : 'first';
  const keyAt = (cursor: string | null | undefined): Buffer | undefined =>
    typeof cursor === 'string'
      ? decodeCursor(`board:${boardId}`, cursor, SORT_KEY_BYTES)
      : undefined;
  return { from, size: pageSize(from, first ?? last), after: keyAt(after), before: keyAt(before) };
}

function entryConnection(view: BoardView, { entries, span }: Page): EntryConnection {
  const connection = connectionOf(
    entries.map((row) => new EntryView(row, view)),
    ({ row }) => encodeCursor(`board:${view.id}`, row.sortKey),
    { hasPrevious: span !== null && span.from > 1, hasNext: span !== null && span.to < span.total },
  );
  return { ...connection, span };
}
