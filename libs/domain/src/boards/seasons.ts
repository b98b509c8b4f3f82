import { rowsOf, type Queryable } from '@chaosforge/platform';
import type { ScheduledSeason } from './board.entities.js';
import { boardWithId } from './board.js';
import type { Schedule } from './period.js';

export function scheduleOf(db: Queryable): Promise<Schedule> {
  return rowsOf<ScheduledSeason>(
    db,
    'SELECT starts_at AS "startsAt", ends_at AS "endsAt", name FROM seasons ORDER BY starts_at',
  );
}

/** Gives each open season's board the end that the schedule has for it. */
export async function alignSeasonBoards(db: Queryable): Promise<void> {
  const schedule = await scheduleOf(db);
  const open = await rowsOf<{ id: number; endsAt: Date }>(
    db,
    `SELECT id, ends_at AS "endsAt" FROM boards WHERE closed_at IS NULL AND period_kind = 'SEASON'`,
  );
  for (const { id, endsAt } of open) {
    const due = boardWithId(id, schedule).period.endsAt;
    if (due?.getTime() === endsAt.getTime()) continue;
    await db.query('UPDATE boards SET ends_at = $2 WHERE id = $1', [id, due]);
  }
}
