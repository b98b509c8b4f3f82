import { DAY_MS, later } from '@chaosforge/platform';
import type { ScheduledSeason } from './board.entities.js';

export type PeriodKind = 'ALL_TIME' | 'SEASON' | 'WEEK' | 'DAY';

/** A stretch of UTC time that includes its start and not its end. */
export interface BoundedPeriod {
  kind: Exclude<PeriodKind, 'ALL_TIME'>;
  key: string;
  startsAt: Date;
  endsAt: Date;
  /** What an operator has called a season. */
  name?: string | null;
}

/** The seasons that operators have set: whole days, in order, none overlapping. */
export type Schedule = readonly ScheduledSeason[];

export type Period = BoundedPeriod | typeof ALL_TIME;

export const ALL_TIME = { kind: 'ALL_TIME', key: 'all', startsAt: null, endsAt: null } as const;

const WEEK_MS = 7 * DAY_MS;

/** Only a season depends on the schedule. */
export function periodAt(kind: PeriodKind, time: Date, schedule: Schedule = []): Period {
  switch (kind) {
    case 'ALL_TIME':
      return ALL_TIME;
    case 'SEASON':
      return seasonAt(time, schedule);
    case 'WEEK':
      return weekAt(time);
    case 'DAY':
      return dayAt(time);
  }
}

export function dayAt(time: Date): BoundedPeriod {
  const startsAt = new Date(Math.floor(time.getTime() / DAY_MS) * DAY_MS);
  const key = startsAt.toISOString().slice(0, 10);
  return { kind: 'DAY', key, startsAt, endsAt: later(startsAt, DAY_MS) };
}

/** The ISO week: it starts on Monday, and belongs to the year that holds its Thursday. */
function weekAt(time: Date): BoundedPeriod {
  const daysSinceMonday = (time.getUTCDay() + 6) % 7;
  const startsAt = later(dayAt(time).startsAt, -daysSinceMonday * DAY_MS);
  const thursday = later(startsAt, 3 * DAY_MS);
  const year = thursday.getUTCFullYear();
  const week = Math.floor((thursday.getTime() - Date.UTC(year, 0)) / WEEK_MS) + 1;
  const key = `${year}-W${String(week).padStart(2, '0')}`;
  return { kind: 'WEEK', key, startsAt, endsAt: later(startsAt, WEEK_MS) };
}

/** The scheduled season at that time, or else the part of its quarter that no scheduled one covers. */
export function seasonAt(time: Date, schedule: Schedule): BoundedPeriod {
  const [year, quarter] = [time.getUTCFullYear(), Math.floor(time.getUTCMonth() / 3)];
  const [opens, closes] = [Date.UTC(year, quarter * 3), Date.UTC(year, quarter * 3 + 3)];
  const previous = schedule.findLast(({ startsAt }) => startsAt <= time);
  const next = schedule.find(({ startsAt }) => startsAt > time);
  const { startsAt, endsAt, name } =
    previous && previous.endsAt > time
      ? previous
      : {
          startsAt: new Date(Math.max(opens, previous?.endsAt.getTime() ?? opens)),
          endsAt: new Date(Math.min(closes, next?.startsAt.getTime() ?? closes)),
          name: null,
        };
  return { kind: 'SEASON', key: seasonKey(startsAt), startsAt, endsAt, name };
}

/** Made from the first day alone, so that links still work after the name or the end changes. */
function seasonKey(startsAt: Date): string {
  const quarter = startsAt.getUTCMonth() / 3;
  return startsAt.getUTCDate() === 1 && Number.isInteger(quarter)
    ? `${startsAt.getUTCFullYear()}-Q${quarter + 1}`
    : dayAt(startsAt).key;
}

/** The period of that kind with that key, or null if the calendar has none. */
export function periodNamed(kind: PeriodKind, key: string, schedule: Schedule = []): Period | null {
  if (kind === 'ALL_TIME') return key === ALL_TIME.key ? ALL_TIME : null;
  const match = /^(2[01]\d\d)-([QW]?)(\d\d?)(?:-(\d\d))?$/.exec(key);
  if (!match) return null;
  const [year, index] = [Number(match[1]), Number(match[3]) - 1];
  const timeInside =
    match[2] === 'W'
      ? Date.UTC(year, 0, 4) + index * WEEK_MS
      : Date.UTC(year, match[2] === 'Q' ? index * 3 : index, Number(match[4] ?? 1));
  const period = periodAt(kind, new Date(timeInside), schedule);
  return period.key === key ? period : null;
}
