import { attemptsOf, type Board } from '@chaosforge/backend';
import { Int, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { DataSource } from 'typeorm';
import { batched, Loaders } from '../calls/loaders.js';
import { loadPlayer, PlayerView } from '../players/player.types.js';
import { loadRun, RunView } from '../runs/run.types.js';
import { EntryView } from './board.types.js';

@Resolver(() => EntryView)
export class EntryResolver {
  private readonly countAttempts = batched(
    (wanted: readonly { board: Board; playerId: string }[]) => attemptsOf(this.database, wanted),
  );

  constructor(
    private readonly database: DataSource,
    private readonly load: Loaders,
  ) {}

  @ResolveField(() => PlayerView)
  player(@Parent() { row }: EntryView): Promise<PlayerView> {
    return loadPlayer(this.load, row.playerId);
  }

  @ResolveField(() => RunView)
  run(@Parent() { row }: EntryView): Promise<RunView> {
    return loadRun(this.load, row.runId);
  }

  @ResolveField(() => Int, {
    description: 'How many runs the player ended for this board, abandoned ones included.',
    complexity: 5,
  })
  attempts(@Parent() { row, board: { board } }: EntryView): Promise<number> {
    return this.countAttempts({ board, playerId: row.playerId });
  }
}
