import { rowsOf, type Queryable } from '@chaosforge/platform';
import { boardId, type Board } from './board.js';
import { boundAt, SECTIONS, valueIn } from './sort-key.js';

/** The entries whose value is at least `from` and under `to`. */
export interface Bucket {
  from: number;
  to: number;
  count: number;
}

/**
 * At most `bucketsMax` buckets of equal width that cover the board. Each count is a difference of
 * ranks, so the cost does not grow with the board.
 */
export async function histogramOf(
  db: Queryable,
  board: Board,
  bucketsMax: number,
): Promise<Bucket[]> {
  const values = await extremeValues(db, board);
  if (values.length === 0) return [];
  const lowest = Math.min(...values);
  const span = Math.max(...values) + 1 - lowest;
  const width = Math.ceil(span / bucketsMax);
  const edges = Array.from({ length: Math.ceil(span / width) + 1 }, (_, i) => lowest + i * width);

  const rows = await rowsOf<{ edge: number; passed: number }>(
    db,
    `SELECT edge, sum(entries_before($1, bound)) AS passed
     FROM unnest($2::bigint[], $3::bytea[]) AS given (edge, bound) GROUP BY edge ORDER BY edge`,
    [
      boardId(board),
      SECTIONS.flatMap(() => edges),
      SECTIONS.flatMap((section) => edges.map((edge) => boundAt(board.kind, section, edge))),
    ],
  );
  return rows.flatMap((lower, index) => {
    const upper = rows[index + 1];
    if (!upper) return [];
    return { from: lower.edge, to: upper.edge, count: Math.abs(upper.passed - lower.passed) };
  });
}

/** The values at both ends of each section. */
async function extremeValues(db: Queryable, board: Board): Promise<number[]> {
  const end = (direction: string): string =>
    `(SELECT sort_key FROM board_entries WHERE board_id = $1 AND sort_key >= low AND sort_key < high
      ORDER BY sort_key ${direction} LIMIT 1)`;
  const rows = await rowsOf<{ key: Buffer }>(
    db,
    `SELECT sort_key AS key FROM unnest($2::bytea[], $3::bytea[]) AS section (low, high),
       LATERAL (${end('ASC')} UNION ALL ${end('DESC')}) ends`,
    [
      boardId(board),
      SECTIONS.map((section) => Buffer.of(section)),
      SECTIONS.map((section) => Buffer.of(section + 1)),
    ],
  );
  return rows.map(({ key }) => valueIn(board.kind, key));
}
