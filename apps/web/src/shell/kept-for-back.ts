import { useEffect, useState } from 'react';

/*
 * What a page showed, for when the back button returns to it. The browser restores the scroll
 * position only if the page is at once as tall as it was, so that cannot wait for a request.
 */
const kept = new Map<string, unknown>();
const KEPT_MAX = 100;

/** Undefined on the server, and in a browser that does not name the entries of its history. */
function keyOf(name: string | undefined): string | undefined {
  const entry = 'navigation' in globalThis ? navigation.currentEntry : null;
  return entry && name !== undefined ? `${entry.id} ${name}` : undefined;
}

/** The value that was last kept under this name, at this entry of the tab's history. */
function recall(name: string | undefined): unknown {
  const key = keyOf(name);
  return key && kept.get(key);
}

function useKeep(name: string | undefined, value: unknown): void {
  // After every render, as a filter can add an entry to the history and leave the value alone.
  useEffect(() => {
    const key = keyOf(name);
    if (key === undefined || value === undefined) return;
    kept.delete(key);
    kept.set(key, value);
    for (const oldest of [...kept.keys()].slice(0, -KEPT_MAX)) kept.delete(oldest);
  });
}

/** `useState`, which the back button finds as it was left. Without a name it keeps nothing. */
export function useKeptState<Value>(
  name: string | undefined,
  initial: Value,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => (recall(name) as Value | undefined) ?? initial);
  useKeep(name, value);
  return [value, setValue];
}

interface Loadable<Data> {
  readonly data: Data | undefined;
  readonly loading: boolean;
}

/** A query that has its old data while it loads, on a page that the back button has brought back. */
export function useKeptForBack<Query extends Loadable<unknown>>(name: string, query: Query): Query {
  const [old] = useState(() => ({ name, data: recall(name) }));
  useKeep(name, query.loading ? undefined : query.data);
  const waits = query.loading && query.data === undefined && old.name === name;
  return waits ? { ...query, data: old.data } : query;
}
