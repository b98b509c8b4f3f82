import type { Operation } from '@chaosforge/client';
import {
  ReadCommanders,
  ReadLeaderboard,
  WatchCommanders,
  WatchLeaderboard,
  type BoardFragment,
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

export type Board = BoardFragment & { readonly rows: EntryPageFragment };

type RowVariables = Omit<ReadCommandersQueryVariables, 'league'>;

/** Which board: a chapter's, or the commanders'. */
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
function readAndWatch<Variables>(
  query: Operation<{ board: BoardFragment }, Variables>,
  subscription: Operation<{ board: BoardFragment }, Variables>,
  variables: NoInfer<Variables>,
): Source<Board> {
  return (observer) => {
    const leaving = new AbortController();
    const next = ({ board }: { board: BoardFragment }): void => {
      const rows = board.entries ?? board.aroundMe;
      if (rows) observer.next({ ...board, rows });
    };
    sendWithRetries(query, variables).then((data) => {
      if (leaving.signal.aborted) return;
      next(data);
      leaving.signal.addEventListener('abort', subscribe(subscription, variables, { next }));
    }, observer.error);
    return () => leaving.abort();
  };
}

/** A board, kept live. With a null range it asks for nothing yet. */
export function useBoard(scope: BoardScope, range: RowRange | null): QueryState<Board> {
  const variables = range && { ...scope, ...rowVariablesOf(range) };
  const source =
    variables &&
    ('chapter' in variables
      ? readAndWatch(ReadLeaderboard, WatchLeaderboard, variables)
      : readAndWatch(ReadCommanders, WatchCommanders, variables));
  return useSource(source, variables);
}
