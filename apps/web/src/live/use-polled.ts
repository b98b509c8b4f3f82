import type { Arguments, Operation } from '@chaosforge/client';
import { useEffect, useState } from 'react';
import { useQuery, type QueryState } from '@/api/use-query';

const POLL_MS = 5_000;

/** A query that is asked again while the tab is in view. Its last answer outlasts a failure. */
export function usePolled<Data, Variables>(
  query: Operation<Data, Variables>,
  ...variables: Arguments<Variables>
): QueryState<Data> {
  const state = useQuery(query, ...(variables as Arguments<Variables, [revision?: number]>));
  const { loading, reload } = state;
  const [data, setData] = useState(state.data);
  if (state.data !== undefined && state.data !== data) setData(state.data);
  useEffect(() => {
    if (loading) return;
    const timer = setInterval(() => document.hidden || reload(), POLL_MS);
    return () => clearInterval(timer);
  }, [loading, reload]);
  return { ...state, data };
}
