import { HOUR_MS, later, type Queryable } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { audit, type AuditContext } from '../moderation/audit.js';
import { badInput } from '../refusals/index.js';
import { dayAt, seasonAt, type BoundedPeriod, type Schedule } from './period.js';
import { scheduleOf } from './seasons.js';

/** A start or an end must be this far off to change, so that every process learns of it in time. */
const NOTICE_MS = HOUR_MS;

interface SeasonInput {
  startsAt: Date;
  /** If left out, each of these stays as the calendar has it. */
  endsAt?: Date;
  name?: string | null;
}

/** The calendar of seasons. Each change says whether it changed anything. */
@Injectable()
export class SeasonStore {
  constructor(private readonly database: DataSource) {}

  schedule(): Promise<Schedule> {
    return scheduleOf(this.database);
  }

  /** The current season, and each up to the one after the last that is scheduled. */
  async plan(now: Date): Promise<{ period: BoundedPeriod; scheduled: boolean }[]> {
    const schedule = await this.schedule();
    let period = seasonAt(now, schedule);
    const last = Math.max(+period.endsAt, +(schedule.at(-1)?.endsAt ?? 0));
    const plan = [];
    for (; +period.startsAt <= last; period = seasonAt(period.endsAt, schedule)) {
      const opens = +period.startsAt;
      plan.push({ period, scheduled: schedule.some(({ startsAt }) => +startsAt === opens) });
    }
    return plan;
  }

  /** Adds a season, or changes the one that starts on that day. */
  set({ startsAt, ...input }: SeasonInput, by: AuditContext): Promise<boolean> {
    return this.database.transaction(async (tx) => {
      const before = await lockSchedule(tx);
      const existing = before.find((season) => +season.startsAt === +startsAt);
      const others = before.filter((season) => season !== existing);
      const { endsAt = seasonAt(startsAt, before).endsAt, name = existing?.name ?? null } = input;
      if (endsAt <= startsAt) {
        throw badInput('A season must end after it starts.', { reason: 'backwards' });
      }
      const overlapped = others.find((other) => other.startsAt < endsAt && startsAt < other.endsAt);
      if (overlapped) {
        const days = `${dayAt(overlapped.startsAt).key} until ${dayAt(overlapped.endsAt).key}`;
        const message = `It overlaps the season from ${days}. Change that one first.`;
        throw badInput(message, { reason: 'overlap' });
      }
      if (existing?.name === name && +existing.endsAt === +endsAt) return false;

      const season = { startsAt, endsAt, name };
      const after = [...others, season].sort((a, b) => +a.startsAt - +b.startsAt);
      assertMovesNoRun(before, after, startsAt, by.at);
      await tx.query(
        `INSERT INTO seasons VALUES ($1, $2, $3)
         ON CONFLICT (starts_at) DO UPDATE SET ends_at = $2, name = $3`,
        [startsAt, endsAt, name],
      );
      await audit(tx, by, 'SCHEDULE_SEASON', season);
      return true;
    });
  }

  /** Removes a scheduled season. Its days then belong to their quarters. */
  cancel(startsAt: Date, by: AuditContext): Promise<boolean> {
    return this.database.transaction(async (tx) => {
      const before = await lockSchedule(tx);
      const existing = before.find((season) => +season.startsAt === +startsAt);
      if (!existing) return false;
      const after = before.filter((season) => season !== existing);
      assertMovesNoRun(before, after, startsAt, by.at);
      await tx.query('DELETE FROM seasons WHERE starts_at = $1', [startsAt]);
      await audit(tx, by, 'CANCEL_SEASON', {
        startsAt,
        endsAt: existing.endsAt,
        name: existing.name,
      });
      return true;
    });
  }
}

// The lock keeps out other writers, and no reader.
async function lockSchedule(tx: Queryable): Promise<Schedule> {
  await tx.query('LOCK TABLE seasons IN EXCLUSIVE MODE');
  return scheduleOf(tx);
}

/** A run would change season if a boundary in the past were added or removed. */
function assertMovesNoRun(before: Schedule, after: Schedule, from: Date, now: Date): void {
  const horizon = later(now, NOTICE_MS);
  for (let time = later(from, -1); time <= horizon;) {
    const [was, willBe] = [seasonAt(time, before).endsAt, seasonAt(time, after).endsAt];
    time = was < willBe ? was : willBe;
    if (+was !== +willBe && time <= horizon) {
      const message = `That would move runs to another season on ${dayAt(time).key}. A start or an end can change only while it is more than an hour away.`;
      throw badInput(message, { reason: 'moves-runs' });
    }
  }
}
