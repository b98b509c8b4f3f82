import { later } from '../clock.js';
import { rowsOf, type Queryable } from '../database/sql.js';
import { periodAt, type Period, type Schedule } from './period.js';

/** Up to `count` earlier periods of the same kind that have boards, newest first. */
export async function pastPeriods(
  db: Queryable,
  before: Period,
  count: number,
  schedule: Schedule,
): Promise<Period[]> {
  const rows = await rowsOf<{ endsAt: Date }>(
    db,
    `SELECT DISTINCT ends_at AS "endsAt" FROM boards WHERE period_kind = $1 AND ends_at <= $2
     ORDER BY ends_at DESC LIMIT $3`,
    [before.kind, before.startsAt, count],
  );
  return rows.map(({ endsAt }) => periodAt(before.kind, later(endsAt, -1), schedule));
}
