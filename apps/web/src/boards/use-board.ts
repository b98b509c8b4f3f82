import { useEffect, useState } from 'react';
import { ApiError, request } from '@/api/request';
import { subscribe } from '@/api/subscribe';
import type { RowRange } from './address';
import { boardRequest, type Board, type BoardScope } from './board-api';

interface Received {
  readonly key?: string;
  readonly board?: Board;
  readonly error?: ApiError;
}

export interface LiveBoard extends Omit<Received, 'key'> {
  /** While true, `board` is still the one asked for before. */
  readonly loading: boolean;
  readonly reload: () => void;
}

/** Asks over HTTP first, so that a board shows at once and also where sockets are blocked. */
export function useBoard(scope: BoardScope, range: RowRange | null): LiveBoard {
  const [received, setReceived] = useState<Received>({});
  const [reloads, setReloads] = useState(0);
  const wanted = range && boardRequest(scope, range);
  const key = JSON.stringify([wanted, reloads]);

  useEffect(() => {
    if (!wanted) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    const next = ({ board }: { board: Board }): void => setReceived({ key, board });
    request<{ board: Board }>(wanted.query, wanted.variables).then(
      (data) => {
        if (signal.aborted) return;
        next(data);
        signal.addEventListener(
          'abort',
          subscribe(wanted.subscription, wanted.variables, { next }),
        );
      },
      (cause: unknown) => signal.aborted || setReceived({ key, error: ApiError.from(cause) }),
    );
    return () => leaving.abort();
  }, [key]);

  const loading = received.key !== key;
  return {
    board: received.board,
    error: loading ? undefined : received.error,
    loading,
    reload: () => setReloads((count) => count + 1),
  };
}
