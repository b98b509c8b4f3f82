export const SECOND_MS = 1_000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/**
 * The one source of time for everything that is stored or decided: SQL never calls `now()`. This
 * one reads the machine's clock. APIs and workers have a `DatabaseClock`.
 */
export class Clock {
  now(): Date {
    return new Date();
  }

  /** The time, checked against its source. For acts that cannot be undone. */
  checkedNow(): Promise<Date> {
    return Promise.resolve(this.now());
  }
}

export function later(time: Date, offsetMs: number): Date {
  return new Date(time.getTime() + offsetMs);
}
