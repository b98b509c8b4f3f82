import type { FoundRuns } from '@chaosforge/domain/browse';
import {
  connectionOf,
  pageSize,
  serialCursor,
  serialIn,
  type PageArgs,
} from '../graphql/paging.js';
import type { Loaders } from '../request-context/loaders.js';
import { RunView, type RunConnection } from './run.types.js';

interface RunList {
  /** What ties a cursor to this list. */
  name: string;
  /** Finds up to `count` of its runs, newest first, from before a submission. */
  find: (before: number, count: number) => Promise<FoundRuns>;
}

/** A page of finished runs, newest first. */
export async function pageOfRuns(
  load: Loaders,
  { name, find }: RunList,
  { first, after }: PageArgs,
): Promise<RunConnection> {
  const size = pageSize('first', first);
  const { ids, stoppedAt } = await find(serialIn(name, after), size + 1);
  const rows = await Promise.all(ids.slice(0, size).map((id) => load.run(id)));
  // A run that was found may be of a player who has just been deleted.
  const runs = rows.flatMap((row) => (row ? new RunView(row) : []));
  const cursorOf = ({ row }: RunView): string => serialCursor(name, row.submission ?? 0);
  const page = connectionOf(runs, cursorOf, { hasNext: ids.length > size, hasPrevious: !!after });
  if (stoppedAt === undefined || ids.length > size) return page;
  const endCursor = serialCursor(name, stoppedAt);
  const { hasPreviousPage, startCursor } = page.pageInfo;
  return { ...page, pageInfo: { hasPreviousPage, startCursor, hasNextPage: true, endCursor } };
}
