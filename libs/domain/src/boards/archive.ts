import { later, rowsOf, type Queryable } from '@chaosforge/platform';
import { periodAt, type Period, type Schedule } from './period.js';

/** Up to `count` earlier periods of the same kind that have boards, newest first. */
export async function pastPeriods(
  db: Queryable,
  before: Period,
  count: number,
  schedule: Schedule,
): Promise<Period[]> {
  // Skips from period to period along the index, where DISTINCT would read each of their boards.
  const rows = await rowsOf<{ endsAt: Date }>(
    db,
    `WITH RECURSIVE past AS (
       SELECT max(ends_at) AS ended FROM boards WHERE period_kind = $1 AND ends_at <= $2
       UNION ALL
       SELECT (SELECT max(ends_at) FROM boards WHERE period_kind = $1 AND ends_at < ended)
       FROM past WHERE ended IS NOT NULL)
     SELECT ended AS "endsAt" FROM past WHERE ended IS NOT NULL LIMIT $3`,
    [before.kind, before.startsAt, count],
  );
  return rows.map(({ endsAt }) => periodAt(before.kind, later(endsAt, -1), schedule));
}
