import DataLoader from 'dataloader';

export type Loader<Key, Value> = (key: Key) => Promise<Value>;

// The longest that a batch waits for the one before, so that a slow statement holds up no others.
const WAIT_MS_MAX = 10;

/**
 * Merges the look-ups of one turn of the event loop, and those that come while the previous batch is
 * under way, into one. So a page costs the same few statements however many rows it has, and the
 * busier the server, the more requests share each. A look-up never joins a statement that has been
 * sent, and nothing is remembered: that lets requests share a loader and keeps every answer fresh.
 */
export function batched<Key, Value>(
  fetch: (keys: readonly Key[]) => Promise<Value[]>,
): Loader<Key, Value> {
  let latest: Promise<unknown> = Promise.resolve();
  const loader = new DataLoader((keys: readonly Key[]) => (latest = fetch(keys)), {
    cache: false,
    maxBatchSize: 1_000,
    batchScheduleFn: (send) => void turnAfter(latest).then(() => setImmediate(send)),
  });
  return (key) => loader.load(key);
}

function turnAfter(task: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, WAIT_MS_MAX);
    const go = (): void => {
      clearTimeout(timer);
      resolve();
    };
    task.then(go, go);
  });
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
