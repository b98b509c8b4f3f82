import type { DataSource } from 'typeorm';
import { rowOf, type Queryable } from '@chaosforge/platform';
import type { BoardRange } from './board.entities.js';
import { absorbDeltas, RANGE_SIZES, rebalance, type RangeSizes } from './ranges.js';
import { AFTER_ALL, BEFORE_ALL } from './sort-key.js';

/** How many ranges of level 1 one transaction makes. */
const RANGES_PER_STEP = 20;

/** The entries of board `$1` from `$2` up to `$3`, less the deltas that readers will add. */
const COUNTED = `
  (SELECT count(*) FROM board_entries WHERE board_id = $1 AND sort_key >= $2 AND sort_key < $3)
  - (SELECT coalesce(sum(delta), 0) FROM board_deltas
     WHERE board_id = $1 AND sort_key >= $2 AND sort_key < $3)`;

/**
 * Throws a board's ranges away and counts its entries afresh, as after a bulk load. It goes a
 * stretch of keys at a time, and ranks that were right stay right throughout.
 */
export async function recountRanges(
  database: DataSource,
  boardId: number,
  sizes = RANGE_SIZES,
): Promise<void> {
  for (let from: Buffer = BEFORE_ALL; !from.equals(AFTER_ALL);) {
    from = await database.transaction((tx) => recountFrom(tx, boardId, from, sizes));
  }
}

/** Returns the key at which the stretch ended. */
async function recountFrom(
  tx: Queryable,
  boardId: number,
  from: Buffer,
  sizes: RangeSizes,
): Promise<Buffer> {
  await tx.query('SELECT pg_advisory_xact_lock($1)', [boardId]);
  await absorbDeltas(tx, boardId, sizes);
  await tx.query(
    `INSERT INTO board_ranges SELECT $1, level, '', 0 FROM generate_series(1, 3) level
     ON CONFLICT DO NOTHING`,
    [boardId],
  );
  const { high } = await rowOf<{ high: Buffer }>(
    tx,
    `SELECT coalesce((
       SELECT sort_key FROM board_entries WHERE board_id = $1 AND sort_key >= $2
       ORDER BY sort_key OFFSET $3 LIMIT 1), '\\xff') AS high`,
    [boardId, from, RANGES_PER_STEP * sizes[0]],
  );
  if (!high.equals(AFTER_ALL)) await cutAt(tx, boardId, high);

  const low = await lowOf(tx, boardId, 1, from);
  await tx.query(
    `DELETE FROM board_ranges WHERE board_id = $1 AND level = ANY('{1,2,3}') AND low > $2 AND low < $3`,
    [boardId, low, high],
  );
  const { size } = await rowOf<{ size: number }>(
    tx,
    `UPDATE board_ranges SET size = ${COUNTED} WHERE board_id = $1 AND level = 1 AND low = $2
     RETURNING size`,
    [boardId, low, high],
  );
  await rebalance(tx, [
    { boardId, level: 1, low, size, sizeWanted: sizes[0] },
    { ...(await addUp(tx, boardId, 2, low)), sizeWanted: sizes[1] },
    { ...(await addUp(tx, boardId, 3, low)), sizeWanted: sizes[2] },
  ]);
  return high;
}

/** Makes a range of level 1 begin at the key, with whatever the one before had counted past it. */
async function cutAt(tx: Queryable, boardId: number, key: Buffer): Promise<void> {
  await tx.query(
    `INSERT INTO board_ranges SELECT $1, 1, $3, greatest(0, size - (${COUNTED}))
     FROM board_ranges WHERE board_id = $1 AND level = 1 AND low = $2 ON CONFLICT DO NOTHING`,
    [boardId, await lowOf(tx, boardId, 1, key), key],
  );
}

/** Sets the range that holds the key to the sum of those below it. */
async function addUp(
  tx: Queryable,
  boardId: number,
  level: number,
  key: Buffer,
): Promise<Readonly<BoardRange>> {
  return rowOf(
    tx,
    `UPDATE board_ranges SET size = (
       SELECT coalesce(sum(size), 0) FROM board_ranges
       WHERE board_id = $1 AND level = $2::int - 1 AND low >= $3 AND low < coalesce((
         SELECT low FROM board_ranges WHERE board_id = $1 AND level = $2 AND low > $3
         ORDER BY low LIMIT 1), '\\xff'))
     WHERE board_id = $1 AND level = $2 AND low = $3
     RETURNING board_id AS "boardId", level, low, size`,
    [boardId, level, await lowOf(tx, boardId, level, key)],
  );
}

/** Where the range that holds the key begins. */
async function lowOf(tx: Queryable, boardId: number, level: number, key: Buffer): Promise<Buffer> {
  const { low } = await rowOf<{ low: Buffer }>(
    tx,
    `SELECT low FROM board_ranges WHERE board_id = $1 AND level = $2 AND low <= $3
     ORDER BY low DESC LIMIT 1`,
    [boardId, level, key],
  );
  return low;
}
