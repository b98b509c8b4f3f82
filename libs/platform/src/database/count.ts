import { rowOf, type Queryable } from './sql.js';

const COUNTED_ROWS_MAX = 1_000;

/** How many rows meet the condition: exactly in a small table, and else as the planner expects. */
export async function roughCount(
  db: Queryable,
  table: string,
  condition = 'true',
  parameters: unknown[] = [],
): Promise<number> {
  const { seen, count } = await rowOf<{ seen: number; count: number }>(
    db,
    `SELECT count(*) AS seen, count(*) FILTER (WHERE met) AS count
     FROM (SELECT ${condition} AS met FROM ${table} LIMIT ${COUNTED_ROWS_MAX}) sample`,
    parameters,
  );
  if (seen < COUNTED_ROWS_MAX) return count;
  const explained = await rowOf<{ 'QUERY PLAN': [{ Plan: { 'Plan Rows': number } }] }>(
    db,
    `EXPLAIN (FORMAT JSON) SELECT FROM ${table} WHERE ${condition}`,
    parameters,
  );
  return Math.max(count, explained['QUERY PLAN'][0].Plan['Plan Rows']);
}
