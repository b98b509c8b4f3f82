import { Clock, SECOND_MS } from '../clock.js';
import { rowOf, type Queryable } from './sql.js';

const CHECK_INTERVAL_MS = 5 * SECOND_MS;

export async function databaseTime(db: Queryable): Promise<Date> {
  return (await rowOf<{ time: Date }>(db, 'SELECT clock_timestamp() AS time')).time;
}

/**
 * The database's time, which all processes share. Between readings it runs on the monotonic timer,
 * so a machine whose own clock is wrong, or jumps, decides nothing by it.
 */
export class DatabaseClock extends Clock {
  private offsetMs = -Infinity;
  private timer: NodeJS.Timeout | undefined;

  private constructor(private readonly db: Queryable) {
    super();
  }

  static async open(db: Queryable): Promise<DatabaseClock> {
    const clock = new DatabaseClock(db);
    await clock.checkedNow();
    // While the database is away the clock runs on, and others report the outage.
    const check = (): void => void clock.checkedNow().catch(() => undefined);
    clock.timer = setInterval(check, CHECK_INTERVAL_MS).unref();
    return clock;
  }

  override now(): Date {
    return new Date(performance.now() + this.offsetMs);
  }

  override async checkedNow(): Promise<Date> {
    const asked = performance.now();
    const time = (await databaseTime(this.db)).getTime();
    // The reading was taken between question and answer, and cut to the millisecond. The clock
    // moves only as far as that proves it wrong, so a slow answer never sets it back.
    const [least, most] = [time - performance.now(), time + 1 - asked];
    this.offsetMs = Math.min(Math.max(this.offsetMs, least), most);
    return this.now();
  }

  close(): void {
    clearInterval(this.timer);
  }
}
