import { DAY_MS, later } from '../clock.js';

export type PeriodKind = 'ALL_TIME' | 'SEASON' | 'WEEK' | 'DAY';

/** A stretch of UTC time that includes its start and not its end. */
export interface BoundedPeriod {
  kind: Exclude<PeriodKind, 'ALL_TIME'>;
  key: string;
  startsAt: Date;
  endsAt: Date;
}

export type Period = BoundedPeriod | typeof ALL_TIME;

export const ALL_TIME = { kind: 'ALL_TIME', key: 'all', startsAt: null, endsAt: null } as const;

const WEEK_MS = 7 * DAY_MS;

export function periodAt(kind: PeriodKind, time: Date): Period {
  switch (kind) {
    case 'ALL_TIME':
      return ALL_TIME;
    case 'SEASON':
      return seasonAt(time);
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

/** A season is a quarter of the year. */
function seasonAt(time: Date): BoundedPeriod {
  const year = time.getUTCFullYear();
  const quarter = Math.floor(time.getUTCMonth() / 3);
  return {
    kind: 'SEASON',
    key: `${year}-Q${quarter + 1}`,
    startsAt: new Date(Date.UTC(year, quarter * 3)),
    endsAt: new Date(Date.UTC(year, quarter * 3 + 3)),
  };
}

/** The period of that kind with that key, or null if the calendar has none. */
export function periodNamed(kind: PeriodKind, key: string): Period | null {
  if (kind === 'ALL_TIME') return key === ALL_TIME.key ? ALL_TIME : null;
  const match = /^(2[01]\d\d)-[QW]?(\d\d?)(?:-(\d\d))?$/.exec(key);
  if (!match) return null;
  const [year, index] = [Number(match[1]), Number(match[2]) - 1];
  const timeInside = {
    SEASON: Date.UTC(year, index * 3),
    WEEK: Date.UTC(year, 0, 4) + index * WEEK_MS,
    DAY: Date.UTC(year, index, Number(match[3] ?? 0)),
  }[kind];
  const period = periodAt(kind, new Date(timeInside));
  return period.key === key ? period : null;
}
