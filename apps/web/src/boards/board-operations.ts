import type { Operation } from '@chaosforge/client';
import {
  ReadCommanders,
  ReadLeaderboard,
  ReadRatings,
  WatchCommanders,
  WatchLeaderboard,
  WatchRatings,
  type BoardFragment,
} from '@chaosforge/client/boards';
import type { BoardScope, Extent } from './scope';

export interface BoardData {
  readonly board: BoardFragment;
}

type BoardOperation = Operation<BoardData, BoardScope & Extent>;

/** The query and the subscription of a board. They take its scope, and only that one. */
export function operationsOf(scope: BoardScope): { read: BoardOperation; watch: BoardOperation } {
  if ('chapter' in scope)
    return { read: ReadLeaderboard as BoardOperation, watch: WatchLeaderboard as BoardOperation };
  return scope.rated
    ? { read: ReadRatings, watch: WatchRatings }
    : { read: ReadCommanders, watch: WatchCommanders };
}
