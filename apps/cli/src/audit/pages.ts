import { AuditedRows, AuditedRuns } from '@chaosforge/client/audit';
import type { AuditedRowsQuery, AuditedRunsQuery } from '@chaosforge/client/audit';
import { Failure } from '../exit.js';
import { Refusal, type ApiClient } from '../remote/api-client.js';
import type { Board } from './board.js';

const PAGE_ROWS = 100;

type BoardPage = AuditedRowsQuery['leaderboard'];
export type ShownRow = BoardPage['entries']['nodes'][number];
export type ListedRun = AuditedRunsQuery['runs']['nodes'][number];

/** The board from the top. It goes on to an empty page, as `hasNextPage` trusts the server's count. */
export function boardPages(api: ApiClient, board: Board): AsyncGenerator<BoardPage> {
  return pagesOf(
    api,
    (after) => readableRows(api, board, after),
    ({ entries }) => entries.pageInfo.endCursor,
  );
}

/** The verified runs of the board's chapter, mode, league and ruleset, newest first. */
export async function* runPages(
  api: ApiClient,
  { name }: Board,
): AsyncGenerator<readonly ListedRun[]> {
  const read = (after?: string): Promise<AuditedRunsQuery> =>
    api.request(AuditedRuns, { ...name, first: PAGE_ROWS, after });
  const pages = pagesOf(
    api,
    // A page fails if one of its players is deleted while it is put together.
    async (after) => (await read(after).catch(nullIfNotFound)) ?? read(after),
    ({ runs: { pageInfo } }) => (pageInfo.hasNextPage ? pageInfo.endCursor : null),
  );
  for await (const { runs } of pages) yield runs.nodes;
}

/** One row whose run does not exist fails its whole page. It is closed in on, and read without its run. */
async function readableRows(api: ApiClient, board: Board, after?: string): Promise<BoardPage> {
  const read = async (first: number, withRuns: boolean): Promise<BoardPage> =>
    (await api.request(AuditedRows, { ...board.name, first, after, withRuns })).leaderboard;
  for (let first = PAGE_ROWS; first >= 1; first >>= 1) {
    const page = await read(first, true).catch(nullIfNotFound);
    if (page) return page;
  }
  return read(1, false);
}

function nullIfNotFound(error: unknown): null {
  if (error instanceof Refusal && error.code === 'NOT_FOUND') return null;
  throw error;
}

async function* pagesOf<Page>(
  { origin }: ApiClient,
  read: (after?: string) => Promise<Page>,
  nextCursorOf: (page: Page) => string | null,
): AsyncGenerator<Page> {
  const cursors = new Set<string>();
  for (let after: string | undefined; ;) {
    const page = await read(after);
    yield page;
    const next = nextCursorOf(page);
    if (!next) return;
    if (cursors.has(next)) throw new Failure(`The pages of ${origin} go round in a circle.`);
    cursors.add((after = next));
  }
}
