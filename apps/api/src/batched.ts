import DataLoader from 'dataloader';

export type Loader<Key, Value> = (key: Key) => Promise<Value>;

/**
 * Gathers the look-ups of one turn of the event loop into one. So a page costs the same few
 * statements however many rows it has, and the busier the server, the more requests share each.
 * It remembers nothing, which is what lets calls share it and keeps subscriptions fresh.
 */
export function batched<Key, Value>(
  fetch: (keys: readonly Key[]) => Promise<Value[]>,
): Loader<Key, Value> {
  const loader = new DataLoader(fetch, {
    cache: false,
    maxBatchSize: 1_000,
    batchScheduleFn: setImmediate,
  });
  return (key) => loader.load(key);
}

/** A loader of rows by a unique piece of text, which gives null for one that has no row. */
export function batchedBy<Row>(
  keyOf: (row: Row) => string,
  fetch: (keys: string[]) => Promise<Row[]>,
): Loader<string, Row | null> {
  return batched(async (keys) => {
    const rows = await fetch([...new Set(keys)]);
    const byKey = new Map(rows.map((row) => [keyOf(row), row]));
    return keys.map((key) => byKey.get(key) ?? null);
  });
}
