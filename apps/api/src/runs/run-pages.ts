import type { Loaders } from '../calls/loaders.js';
import { connectionOf, pageSize, serialCursor, serialIn } from '../graphql/paging.js';
import { loadRun, type RunConnection, type RunView } from './run.types.js';

interface RunList {
  /** What ties a cursor to this list. */
  name: string;
  /** The ids of so many of its runs, newest first, from before a submission. */
  find: (before: number, count: number) => Promise<string[]>;
}

/** A page of finished runs, newest first. */
export async function pageOfRuns(
  load: Loaders,
  { name, find }: RunList,
  { first, after }: { first?: number | null; after?: string | null },
): Promise<RunConnection> {
  const size = pageSize('first', first);
  const ids = await find(serialIn(name, after), size + 1);
  const runs = await Promise.all(ids.slice(0, size).map((id) => loadRun(load, id)));
  const cursorOf = ({ row }: RunView): string => serialCursor(name, row.submission ?? 0);
  return connectionOf(runs, cursorOf, { hasNext: ids.length > size, hasPrevious: !!after });
}
