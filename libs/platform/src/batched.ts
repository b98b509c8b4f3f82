import DataLoader from 'dataloader';

export type Loader<Key, Value> = (key: Key) => Promise<Value>;

// The longest that a batch waits for the one before, so that a slow statement holds up no others.
const WAIT_MS_MAX = 10;

/**
 * Merges the look-ups of one turn of the event loop, and those that come while the previous batch is
 * under way, into one. So a page costs the same few statements however many rows it has, and the
 * busier the server, the more requests share each. A look-up never joins a statement that has been
 * sent, and nothing is remembered: that lets requests share a loader and keeps every answer fresh.
 *
 * A batch is sent before the previous one's answers are handed out, so PostgreSQL and this process
 * work at the same time. Give dear look-ups a small `sizeMax`, or a burst of them would be one batch.
 */
export function batched<Key, Value>(
  fetch: (keys: readonly Key[]) => Promise<Value[]>,
  sizeMax = 1_000,
): Loader<Key, Value> {
  let unanswered = 0;
  let statement: Promise<Value[]>;
  let lastInLine: Promise<unknown>;

  const answer = async (keys: readonly Key[]): Promise<Value[]> => {
    statement = new Promise((resolve) => resolve(fetch(keys)));
    const values = await statement;
    if (unanswered > 1) await endOfTurn();
    return values;
  };
  const leave = (): number => unanswered--;
  const line = (send: () => void): void => {
    const turn =
      unanswered++ === 0 ? endOfTurn() : Promise.all([endOfTurn(), turnAfter(lastInLine)]);
    lastInLine = turn.then(() => {
      send();
      return statement.then(leave, leave);
    });
  };
  const loader = new DataLoader(answer, {
    cache: false,
    maxBatchSize: sizeMax,
    batchScheduleFn: line,
  });
  return (key) => loader.load(key);
}

function endOfTurn(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

function turnAfter(task: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, WAIT_MS_MAX);
    void task.then(() => {
      clearTimeout(timer);
      resolve();
    });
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
