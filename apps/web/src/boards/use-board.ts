import type { Operation } from '@chaosforge/client';
import {
  ReadCommanders,
  ReadLeaderboard,
  ReadRatings,
  WatchCommanders,
  WatchLeaderboard,
  WatchRatings,
  type BoardFragment,
  type BoardKind,
  type EntryPageFragment,
  type ReadCommandersQueryVariables,
  type ReadLeaderboardQueryVariables,
} from '@chaosforge/client/boards';
import { sendWithRetries } from '@/api/request';
import { subscribe } from '@/api/subscribe';
import { useSource, type QueryState, type Source } from '@/api/use-query';
import type { RowRange } from './address';

const PAGE_ROWS = 25;
const RANK_MAX = 2_147_483_647;

export type Board = BoardFragment & {
  readonly rows: EntryPageFragment;
  readonly rankedBy: BoardKind | 'MERIT' | 'RATING';
};

type RowVariables = Omit<ReadCommandersQueryVariables, 'league' | 'rated'>;

/** Which board: a chapter's, the commanders', or with `rated` that of ratings. */
export type BoardScope =
  | Omit<ReadLeaderboardQueryVariables, keyof RowVariables>
  | Omit<ReadCommandersQueryVariables, keyof RowVariables>;

export function pageHolding(rank: number): number {
  return Math.ceil(rank / PAGE_ROWS);
}

function rowVariablesOf({ view, page, rank, after, before }: RowRange): RowVariables {
  if (view === 'AROUND') return { around: true };
  if (view === 'FOLLOWED') {
    const slice = before ? { last: PAGE_ROWS, before } : { first: PAGE_ROWS, after };
    return { around: false, followed: true, ...slice };
  }
  const skipped = ((rank ? pageHolding(rank) : page) - 1) * PAGE_ROWS;
  return { around: false, first: PAGE_ROWS, fromRank: Math.min(skipped + 1, RANK_MAX) };
}

/** Asks over HTTP first, so that a board shows at once and also where sockets are blocked. */
function readAndWatch<Variables extends { readonly rated?: boolean }>(
  query: Operation<{ board: BoardFragment }, Variables>,
  subscription: Operation<{ board: BoardFragment }, Variables>,
  variables: NoInfer<Variables>,
): Source<Board> {
  return (observer) => {
    const leaving = new AbortController();
    const next = ({ board }: { board: BoardFragment }): void => {
      const rows = board.entries ?? board.aroundMe;
      const rankedBy = board.kind ?? (variables.rated ? 'RATING' : 'MERIT');
      if (rows) observer.next({ ...board, rows, rankedBy });
    };
    sendWithRetries(query, variables).then((data) => {
      if (leaving.signal.aborted) return;
      next(data);
      leaving.signal.addEventListener('abort', subscribe(subscription, variables, { next }));
    }, observer.error);
    return () => leaving.abort();
  };
}

function sourceOf(variables: BoardScope & RowVariables): Source<Board> {
  if ('chapter' in variables) return readAndWatch(ReadLeaderboard, WatchLeaderboard, variables);
  if (variables.rated) return readAndWatch(ReadRatings, WatchRatings, variables);
  return readAndWatch(ReadCommanders, WatchCommanders, variables);
}

/** A board, kept live. With a null range it asks for nothing yet. */
export function useBoard(scope: BoardScope, range: RowRange | null): QueryState<Board> {
  const variables = range && { ...scope, ...rowVariablesOf(range) };
  return useSource(variables && sourceOf(variables), variables);
}
