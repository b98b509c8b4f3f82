import type { BoardFragment, BoardKind } from '@chaosforge/client/boards';
import { useState } from 'react';
import { usePreloaded } from '@/api/preloaded';
import { subscribe } from '@/api/subscribe';
import { readUnlessPreloaded, useSource, type QueryState, type Source } from '@/api/use-query';
import { useKeptForBack } from '@/shell/kept-for-back';
import { operationsOf, type BoardData } from './board-operations';
import type { BoardScope, Extent } from './scope';

export type Board = BoardFragment & { readonly rankedBy: BoardKind | 'MERIT' | 'RATING' };

interface LiveBoard extends QueryState<Board> {
  /** Grows whenever the board changes, also beyond the rows that are shown. */
  readonly changes: number;
}

/** What every viewer sees of a board, kept live. With a null scope it asks for nothing yet. */
export function useBoard(scope: BoardScope | null, extent: Extent): LiveBoard {
  const [changes, setChanges] = useState(0);
  const operations = scope && operationsOf(scope);
  const variables = { ...scope, ...extent };
  const answer = usePreloaded(operations?.read ?? null, variables);
  const boardIn = ({ board }: BoardData): Board => ({
    ...board,
    rankedBy: board.kind ?? (scope?.rated ? 'RATING' : 'MERIT'),
  });

  // HTTP comes first, so that a board shows at once and also where sockets are blocked.
  const source: Source<Board> | null =
    operations &&
    ((observer) => {
      const leaving = new AbortController();
      readUnlessPreloaded(operations.read, variables, answer).then((data) => {
        if (leaving.signal.aborted) return;
        observer.next(boardIn(data));
        // A subscription opens with the board as it is, which is seldom news.
        let known: string | undefined = JSON.stringify(data);
        const next = (update: BoardData): void => {
          const isNews = known === undefined || JSON.stringify(update) !== known;
          known = undefined;
          if (!isNews) return;
          observer.next(boardIn(update));
          setChanges((count) => count + 1);
        };
        leaving.signal.addEventListener('abort', subscribe(operations.watch, variables, { next }));
      }, observer.error);
      return () => leaving.abort();
    });

  const query = useSource(source, variables, { first: answer?.data && boardIn(answer.data) });
  return { ...useKeptForBack(`board ${JSON.stringify(variables)}`, query), changes };
}
