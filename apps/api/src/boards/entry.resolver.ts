import { BoardStore, type Board } from '@chaosforge/domain/boards';
import { batched } from '@chaosforge/platform';
import { Int, ResolveField, Resolver } from '@nestjs/graphql';
import { Loaders } from '../request-context/index.js';
import { loadPlayer, PlayerView } from '../players/player.types.js';
import { loadRun, RunView } from '../runs/run.types.js';
import { EntryView } from './board.types.js';

/** These run for every row. With no decorator on a parameter, Nest calls them directly. */
@Resolver(() => EntryView)
export class EntryResolver {
  private readonly countAttempts = batched(
    (wanted: readonly { board: Board; playerId: string }[]) => this.boards.attemptsOf(wanted),
  );

  constructor(
    private readonly boards: BoardStore,
    private readonly load: Loaders,
  ) {}

  @ResolveField(() => PlayerView)
  player({ row }: EntryView): Promise<PlayerView> {
    return loadPlayer(this.load, row.playerId);
  }

  @ResolveField(() => RunView)
  run({ row }: EntryView): Promise<RunView> {
    return loadRun(this.load, row.runId);
  }

  @ResolveField(() => Int, {
    description:
      'How many runs the player ended for this board, abandoned ones included. With no chapter, all their runs.',
    complexity: 5,
  })
  attempts({ row, board: { board } }: EntryView): Promise<number> {
    return this.countAttempts({ board, playerId: row.playerId });
  }
}
