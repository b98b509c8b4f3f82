import { HOUR_MS, later, rowsOf, type Queryable } from '@chaosforge/platform';
import { audit, type AuditContext } from '../moderation/audit.js';
import { boardWithId } from './board.js';
import { dayAt, seasonAt, type Schedule } from './period.js';

/** No season begins or ends at less notice, so every process knows of it before a run can. */
const NOTICE_MS = HOUR_MS;

export type Rescheduled =
  | { ok: true; changed: boolean }
  | { ok: false; refusal: 'backwards' | 'overlap' | 'moves-runs'; message: string };

export interface SeasonOrder {
  startsAt: Date;
  /** If left out, each of these stays as the calendar has it. */
  endsAt?: Date;
  name?: string | null;
}

export function scheduleOf(db: Queryable): Promise<Schedule> {
  return rowsOf<Schedule[number]>(
    db,
    'SELECT starts_at AS "startsAt", ends_at AS "endsAt", name FROM seasons ORDER BY starts_at',
  );
}

/** Adds a season, or changes the one that starts on that day. */
export async function scheduleSeason(
  tx: Queryable,
  order: SeasonOrder,
  by: AuditContext,
): Promise<Rescheduled> {
  const before = await lockSchedule(tx);
  const { startsAt } = order;
  const held = before.find((season) => +season.startsAt === +startsAt);
  const others = before.filter((season) => season !== held);
  const { endsAt = seasonAt(startsAt, before).endsAt, name = held?.name ?? null } = order;
  if (endsAt <= startsAt)
    return { ok: false, refusal: 'backwards', message: 'A season must end after it starts.' };
  const rival = others.find((other) => other.startsAt < endsAt && startsAt < other.endsAt);
  if (rival) {
    const days = `${dayAt(rival.startsAt).key} until ${dayAt(rival.endsAt).key}`;
    return {
      ok: false,
      refusal: 'overlap',
      message: `It overlaps the season from ${days}. Change that one first.`,
    };
  }
  if (held?.name === name && +held.endsAt === +endsAt) return { ok: true, changed: false };

  const season = { startsAt, endsAt, name };
  const after = [...others, season].sort((a, b) => +a.startsAt - +b.startsAt);
  const message = movesRuns(before, after, startsAt, by.at);
  if (message) return { ok: false, refusal: 'moves-runs', message };
  await tx.query(
    `INSERT INTO seasons VALUES ($1, $2, $3)
     ON CONFLICT (starts_at) DO UPDATE SET ends_at = $2, name = $3`,
    [startsAt, endsAt, name],
  );
  await audit(tx, by, 'SCHEDULE_SEASON', season);
  return { ok: true, changed: true };
}

/** Gives a scheduled season's days back to the quarters. */
export async function cancelSeason(
  tx: Queryable,
  startsAt: Date,
  by: AuditContext,
): Promise<Rescheduled> {
  const before = await lockSchedule(tx);
  const held = before.find((season) => +season.startsAt === +startsAt);
  if (!held) return { ok: true, changed: false };
  const after = before.filter((season) => season !== held);
  const message = movesRuns(before, after, startsAt, by.at);
  if (message) return { ok: false, refusal: 'moves-runs', message };
  await tx.query('DELETE FROM seasons WHERE starts_at = $1', [startsAt]);
  await audit(tx, by, 'CANCEL_SEASON', { ...held });
  return { ok: true, changed: true };
}

/** Gives each open season's board the end that the schedule now has for it. */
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

// The lock keeps out other writers, and no reader.
async function lockSchedule(tx: Queryable): Promise<Schedule> {
  await tx.query('LOCK TABLE seasons IN EXCLUSIVE MODE');
  return scheduleOf(tx);
}

/** A run stays in its season as long as no past start of a season comes or goes. */
function movesRuns(before: Schedule, after: Schedule, from: Date, now: Date): string | null {
  const horizon = later(now, NOTICE_MS);
  for (let time = later(from, -1); time <= horizon;) {
    const [was, willBe] = [seasonAt(time, before).endsAt, seasonAt(time, after).endsAt];
    time = was < willBe ? was : willBe;
    if (+was !== +willBe && time <= horizon) {
      return `That would move runs to another season on ${dayAt(time).key}. A start or an end can change only while it is more than an hour away.`;
    }
  }
  return null;
}
