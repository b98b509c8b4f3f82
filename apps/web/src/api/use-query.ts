import type { Arguments, Operation } from '@chaosforge/client';
import { ApiError } from '@chaosforge/client/errors';
import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import { sendWithRetries } from './request';
import { subscribe, type Observer } from './subscribe';

export interface QueryState<Data> {
  /** While `loading`, still the answer to the previous variables, so that a page need not blink. */
  readonly data: Data | undefined;
  readonly error: ApiError | undefined;
  readonly loading: boolean;
  readonly reload: () => void;
}

/** Starts to send data to an observer, and returns the function that stops it, if it needs one. */
export type Source<Data> = (
  observer: Required<Pick<Observer<Data>, 'next' | 'error'>>,
) => (() => void) | undefined;

/** The latest data of a source, which is started again whenever `inputs` change by value. */
export function useSource<Data>(source: Source<Data> | null, inputs: unknown): QueryState<Data> {
  const [received, setReceived] = useState<{ key?: string; data?: Data; error?: ApiError }>({});
  const [reloads, setReloads] = useState(0);
  const key = source && JSON.stringify([inputs, reloads]);
  const start = useEffectEvent<Source<Data>>((observer) => source?.(observer));

  useEffect(() => {
    if (key === null) return;
    let current = true;
    const stop = start({
      next: (data) => current && setReceived({ key, data }),
      error: (error) => current && setReceived({ key, error }),
    });
    return () => {
      current = false;
      stop?.();
    };
  }, [key]);

  const reload = useCallback(() => setReloads((count) => count + 1), []);
  const loading = key !== null && received.key !== key;
  return { data: received.data, error: loading ? undefined : received.error, loading, reload };
}

/** Asks whenever the variables or `revision` change by value. A null query asks nothing. */
export function useQuery<Data, Variables>(
  query: Operation<Data, Variables> | null,
  ...[variables, revision]: Arguments<Variables, [revision?: number]>
): QueryState<Data> {
  const source: Source<Data> | null =
    query && (({ next, error }) => void sendWithRetries(query, variables).then(next, error));
  return useSource(source, [query, variables, revision]);
}

/** The latest value of a subscription. A null one subscribes to nothing. */
export function useSubscription<Data, Variables>(
  subscription: Operation<Data, Variables> | null,
  variables: NoInfer<Variables>,
): QueryState<Data> {
  const source: Source<Data> | null =
    subscription && ((observer) => subscribe(subscription, variables, observer));
  return useSource(source, [subscription, variables]);
}
