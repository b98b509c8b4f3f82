import type { Arguments, Operation } from '@chaosforge/client';
import { ApiError } from '@chaosforge/client/errors';
import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import { claim, usePreloaded, type Answer } from './preloaded';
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

interface Received<Data> {
  readonly inputs?: string;
  readonly turn?: string;
  readonly data?: Data;
  readonly error?: ApiError;
}

/**
 * The latest data of a source, which is started again whenever `given` changes by value, or
 * `revision` does. Until the source has spoken, the data is `first`.
 */
export function useSource<Data>(
  source: Source<Data> | null,
  given: unknown,
  { first, revision }: { readonly first?: Data; readonly revision?: number } = {},
): QueryState<Data> {
  const [received, setReceived] = useState<Received<Data>>({});
  const [reloads, setReloads] = useState(0);
  const inputs = source && JSON.stringify([given]);
  const turn = `${reloads} ${revision}`;
  const start = useEffectEvent<Source<Data>>((observer) => source?.(observer));

  useEffect(() => {
    if (inputs === null) return;
    let current = true;
    const stop = start({
      next: (data) => current && setReceived({ inputs, turn, data }),
      error: (error) => current && setReceived({ inputs, turn, error }),
    });
    return () => {
      current = false;
      stop?.();
    };
  }, [inputs, turn]);

  const reload = useCallback(() => setReloads((count) => count + 1), []);
  if (first !== undefined && received.inputs !== inputs) {
    return { data: first, error: undefined, loading: false, reload };
  }
  const loading = inputs !== null && (received.inputs !== inputs || received.turn !== turn);
  return { data: received.data, error: loading ? undefined : received.error, loading, reload };
}

/** Runs a query, unless its answer has just come with the page. */
export async function readUnlessPreloaded<Data>(
  query: Operation<Data, never>,
  variables: unknown,
  answer?: Answer<Data>,
): Promise<Data> {
  return claim(answer) ?? sendWithRetries(query, variables);
}

/**
 * Asks whenever the variables or `revision` change by value. A null query asks nothing, and nor does
 * one that was preloaded.
 */
export function useQuery<Data, Variables>(
  query: Operation<Data, Variables> | null,
  ...[variables, revision]: Arguments<Variables, [revision?: number]>
): QueryState<Data> {
  const answer = usePreloaded(query, variables);
  const source: Source<Data> | null =
    query &&
    (({ next, error }) => void readUnlessPreloaded(query, variables, answer).then(next, error));
  return useSource(source, [query, variables], { first: answer?.data, revision });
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
