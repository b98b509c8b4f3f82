import { ChangeBus, Clock, SECOND_MS } from '@chaosforge/platform';
import { commandersBoard, pastPeriods, periodAt, type PeriodKind } from '@chaosforge/domain/boards';
import { Args, Int, Query, Resolver, Subscription } from '@nestjs/graphql';
import { DataSource } from 'typeorm';
import { Call, ThisCall } from '../calls/call.js';
import { Loaders } from '../calls/loaders.js';
import { PeriodKindEnum } from '../graphql/enums.js';
import { costOfPage, pageSize } from '../graphql/paging.js';
import { sendAsIs, watch } from '../graphql/watch.js';
import { BoardArgs, boardFrom, LeagueArgs, namedPeriod } from './board.args.js';
import { BoardView, PeriodView } from './board.types.js';

const LIVE = {
  ...sendAsIs,
  description: 'The board as it is now, and again after it changes, at most once a second.',
};

/** Finding boards. */
@Resolver()
export class BoardsResolver {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
    private readonly changes: ChangeBus,
    private readonly load: Loaders,
  ) {}

  @Query(() => BoardView)
  async leaderboard(@ThisCall() call: Call, @Args() args: BoardArgs): Promise<BoardView> {
    const schedule = args.period === 'SEASON' ? await this.load.schedule() : [];
    return readBy(call, new BoardView(boardFrom(args, this.clock.now(), schedule)));
  }

  @Query(() => BoardView, { description: "Players by merit. An entry's run is their latest." })
  commanders(@ThisCall() call: Call, @Args() { league }: LeagueArgs): BoardView {
    return readBy(call, new BoardView(commandersBoard(league ?? 'HUMAN')));
  }

  @Subscription(() => BoardView, LIVE)
  async leaderboardUpdated(
    @ThisCall() call: Call,
    @Args() args: BoardArgs,
  ): Promise<AsyncGenerator<BoardView>> {
    return this.follow(await this.leaderboard(call, args));
  }

  @Subscription(() => BoardView, LIVE)
  commandersUpdated(@ThisCall() call: Call, @Args() args: LeagueArgs): AsyncGenerator<BoardView> {
    return this.follow(this.commanders(call, args));
  }

  @Query(() => [PeriodView], {
    description:
      'The current period, then the past ones that have boards, newest first. To page, give the last key as `before`.',
    complexity: costOfPage,
  })
  async periods(
    @Args('kind', { type: () => PeriodKindEnum }) kind: PeriodKind,
    @Args('first', { type: () => Int, nullable: true }) first?: number | null,
    @Args('before', { type: () => String, nullable: true }) before?: string | null,
  ): Promise<PeriodView[]> {
    const size = pageSize('first', first);
    const schedule = await this.load.schedule();
    if (before)
      return pastPeriods(this.database, namedPeriod(kind, before, schedule), size, schedule);
    const current = periodAt(kind, this.clock.now(), schedule);
    return [current, ...(await pastPeriods(this.database, current, size - 1, schedule))];
  }

  private follow(view: BoardView): AsyncGenerator<BoardView> {
    return watch(this.changes, { topic: `board:${view.id}`, read: () => view, gapMs: SECOND_MS });
  }
}

function readBy(call: Call, view: BoardView): BoardView {
  call.sharing?.dependOn(`board:${view.id}`);
  return view;
}
