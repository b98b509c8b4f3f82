import { useCallback, useEffect, useState } from 'react';
import { ApiError, request, type Variables } from './request';
import { subscribe } from './subscribe';

export interface QueryState<Data> {
  /** While `loading`, still the answer to the previous variables, so that a page need not blink. */
  readonly data: Data | undefined;
  readonly error: ApiError | undefined;
  readonly loading: boolean;
}

interface Received<Data> {
  readonly key?: string;
  readonly data?: Data;
  readonly error?: ApiError;
}

/** Asks whenever the variables change by value. A null query asks nothing. */
export function useQuery<Data>(
  query: string | null,
  variables: Variables = {},
): QueryState<Data> & { readonly reload: () => void } {
  const [received, setReceived] = useState<Received<Data>>({});
  const [reloads, setReloads] = useState(0);
  const key = JSON.stringify([query, variables, reloads]);

  useEffect(() => {
    if (query === null) return;
    let current = true;
    request<Data>(query, variables).then(
      (data) => current && setReceived({ key, data }),
      (cause: unknown) => current && setReceived({ key, error: ApiError.from(cause) }),
    );
    return () => {
      current = false;
    };
  }, [key]);

  const reload = useCallback(() => setReloads((count) => count + 1), []);
  const loading = query !== null && received.key !== key;
  return { data: received.data, error: loading ? undefined : received.error, loading, reload };
}

/** The latest value of a subscription. A null query subscribes to nothing. */
export function useSubscription<Data>(
  query: string | null,
  variables: Variables = {},
): QueryState<Data> {
  const [received, setReceived] = useState<Received<Data>>({});
  const key = JSON.stringify([query, variables]);

  useEffect(() => {
    if (query === null) return;
    return subscribe<Data>(query, variables, {
      next: (data) => setReceived({ key, data }),
      error: (error) => setReceived({ key, error }),
    });
  }, [key]);

  const loading = query !== null && received.key !== key;
  return { data: received.data, error: loading ? undefined : received.error, loading };
}
