/* Days, weeks and seasons in UTC, each counted from 1970. */

const DAY_MS = 86_400_000;
const WEEK_DAYS = 7;
/** 1 January 1970 was a Thursday. */
const DAYS_AFTER_MONDAY = 3;
const QUARTER_DAYS = [90, 91, 92, 92];

export function dayOf(timeMs: number): number {
  return Math.floor(timeMs / DAY_MS);
}

export function dayStartMs(day: number): number {
  return day * DAY_MS;
}

export function weekOf(timeMs: number): number {
  return Math.floor((dayOf(timeMs) + DAYS_AFTER_MONDAY) / WEEK_DAYS);
}

export function weekStartMs(week: number): number {
  return dayStartMs(week * WEEK_DAYS - DAYS_AFTER_MONDAY);
}

/** A season is a quarter of the year, as on the boards. */
export function seasonOf(timeMs: number): number {
  let daysLeft = dayOf(timeMs);
  for (let year = 1970, season = 0; ; year++) {
    const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
    for (const [quarter, days] of QUARTER_DAYS.entries()) {
      daysLeft -= leap && quarter === 0 ? days + 1 : days;
      if (daysLeft < 0) return season;
      season++;
    }
  }
}
