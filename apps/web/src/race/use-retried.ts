import { ApiError } from '@chaosforge/client/errors';
import { useEffect } from 'react';
import { useSource, type QueryState } from '@/api/use-query';

const RETRY_MS = 1_000;

/** Loads whenever `inputs` change by value, and again after any failure that may pass. */
export function useRetried<Data>(
  load: (() => Promise<Data>) | null,
  inputs: unknown,
): QueryState<Data> {
  const state = useSource<Data>(
    load &&
      (({ next, error }) =>
        void load().then(next, (cause: unknown) => error(ApiError.from(cause)))),
    inputs,
  );
  const { error, reload } = state;
  useEffect(() => {
    if (!error?.transient) return;
    const timer = setTimeout(reload, RETRY_MS + error.retryDelayMs(0));
    return () => clearTimeout(timer);
  }, [error, reload]);
  return state;
}
