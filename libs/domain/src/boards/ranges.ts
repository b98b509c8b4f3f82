import type { DataSource } from 'typeorm';
import { rowOf, rowsOf, type Queryable } from '@chaosforge/platform';
import type { BoardRange } from './board.entities.js';

/*
 * Maintenance of the counted ranges that ranks are read from. Writers never touch them: each leaves a
 * delta, which readers add in. Folding moves deltas into the ranges, and keeps each range near the
 * size of its level. Ranks are exact whether or not it has happened; it only keeps them quick.
 */

/** The entries that a range of level 1, 2 and 3 should hold. It splits at twice as many. */
export const RANGE_SIZES: RangeSizes = [48, 1_536, 49_152];

export type RangeSizes = readonly [number, number, number];

/** The pause between folds. Every delta that waits makes each rank a little slower. */
export const FOLD_INTERVAL_MS = 250;

export type Range = BoardRange & { sizeWanted: number };

// Skips from board to board along the index, where DISTINCT would read every dead delta.
const BOARDS_WITH_DELTAS = `
  WITH RECURSIVE pending AS (
    SELECT min(board_id) AS id FROM board_deltas
    UNION ALL
    SELECT (SELECT min(board_id) FROM board_deltas WHERE board_id > pending.id)
    FROM pending WHERE id IS NOT NULL)
  SELECT id FROM pending WHERE id IS NOT NULL`;

export async function foldDeltas(database: DataSource, sizes = RANGE_SIZES): Promise<void> {
  for (const { id } of await rowsOf<{ id: number }>(database, BOARDS_WITH_DELTAS)) {
    await database.transaction(async (tx) => {
      const { locked } = await rowOf<{ locked: boolean }>(
        tx,
        'SELECT pg_try_advisory_xact_lock($1) AS locked',
        [id],
      );
      if (locked) await rebalance(tx, await absorbDeltas(tx, id, sizes));
    });
  }
}

/** Returns the ranges that changed. A board's first fold makes its first range of each level. */
export function absorbDeltas(tx: Queryable, boardId: number, sizes: RangeSizes): Promise<Range[]> {
  return rowsOf<Range>(
    tx,
    `WITH taken AS (DELETE FROM board_deltas WHERE board_id = $1 RETURNING sort_key, delta)
     INSERT INTO board_ranges AS held
     SELECT $1, depth, coalesce((
         SELECT low FROM board_ranges WHERE board_id = $1 AND level = depth AND low <= sort_key
         ORDER BY low DESC LIMIT 1), ''),
       sum(delta)
     FROM taken, generate_series(1, 3) depth GROUP BY 2, 3
     ON CONFLICT (board_id, level, low) DO UPDATE SET size = held.size + excluded.size
     RETURNING board_id AS "boardId", level, low, size, ($2::int[])[level] AS "sizeWanted"`,
    [boardId, sizes],
  );
}

// A range is cut only where one of the level below begins, so the lower levels go first.
export async function rebalance(tx: Queryable, ranges: readonly Range[]): Promise<void> {
  const lowestFirst = ranges.toSorted((a, b) => a.level - b.level);
  for (const range of lowestFirst) {
    if (range.size >= range.sizeWanted * 2) await split(tx, range);
  }
  for (const range of lowestFirst.toReversed()) {
    if (range.size <= range.sizeWanted / 4) await joinToPrevious(tx, range);
  }
}

// What a range counts is its entries less the deltas that have arrived since the fold began.
const COUNTED_KEYS = `
  SELECT sort_key AS low, 1 AS size FROM (
    SELECT sort_key, 1 AS delta FROM board_entries
    WHERE board_id = $1 AND sort_key >= $3 AND sort_key < (TABLE high)
    UNION ALL
    SELECT sort_key, -delta FROM board_deltas
    WHERE board_id = $1 AND sort_key >= $3 AND sort_key < (TABLE high)
  ) seen GROUP BY sort_key HAVING sum(delta) > 0`;

const RANGES_BELOW = `
  SELECT low, size FROM board_ranges
  WHERE board_id = $1 AND level = $2 - 1 AND low >= $3 AND low < (TABLE high)`;

async function split(tx: Queryable, { boardId, level, low, sizeWanted }: Range): Promise<void> {
  await tx.query(
    `WITH high AS (
       SELECT coalesce((
         SELECT low FROM board_ranges WHERE board_id = $1 AND level = $2::int AND low > $3
         ORDER BY low LIMIT 1), '\\xff')
     ), parts AS (
       SELECT low, size, (sum(size) OVER (ORDER BY low) - size) / $4 AS piece
       FROM (${level === 1 ? COUNTED_KEYS : RANGES_BELOW}) part)
     INSERT INTO board_ranges
     SELECT $1, $2, CASE WHEN piece = 0 THEN $3 ELSE (array_agg(low ORDER BY low))[1] END, sum(size)
     FROM parts GROUP BY piece
     ON CONFLICT (board_id, level, low) DO UPDATE SET size = excluded.size`,
    [boardId, level, low, sizeWanted],
  );
}

/** Does nothing if the two would be too large, or if a range of the level above begins here. */
async function joinToPrevious(
  tx: Queryable,
  { boardId, level, low, sizeWanted }: Range,
): Promise<void> {
  await tx.query(
    `WITH previous AS (
       SELECT low, size FROM board_ranges WHERE board_id = $1 AND level = $2::int AND low < $3
       ORDER BY low DESC LIMIT 1
     ), joined AS (
       DELETE FROM board_ranges WHERE board_id = $1 AND level = $2 AND low = $3
         AND size + (SELECT size FROM previous) < 2 * $4
         AND NOT EXISTS (
           SELECT FROM board_ranges WHERE board_id = $1 AND level = $2 + 1 AND low = $3)
       RETURNING size)
     UPDATE board_ranges kept SET size = kept.size + joined.size FROM joined
     WHERE board_id = $1 AND level = $2 AND low = (SELECT low FROM previous)`,
    [boardId, level, low, sizeWanted],
  );
}
