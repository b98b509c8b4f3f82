import type { Loaders } from '../calls/loaders.js';
import { connectionOf, decodeCursor, encodeCursor, pageSize } from '../graphql/paging.js';
import { loadRun, type RunConnection, type RunView } from './run.types.js';

const SUBMISSION_BYTES = 6;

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
  const before = after
    ? decodeCursor(name, after, SUBMISSION_BYTES).readUIntBE(0, SUBMISSION_BYTES)
    : Number.MAX_SAFE_INTEGER;
  const ids = await find(before, size + 1);
  const runs = await Promise.all(ids.slice(0, size).map((id) => loadRun(load, id)));
  const cursorOf = ({ row }: RunView): string => {
    const position = Buffer.alloc(SUBMISSION_BYTES);
    position.writeUIntBE(row.submission ?? 0, 0, SUBMISSION_BYTES);
    return encodeCursor(name, position);
  };
  return connectionOf(runs, cursorOf, { hasNext: ids.length > size, hasPrevious: !!after });
}
