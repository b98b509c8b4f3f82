import { ChangeBus, Clock, rowsOf, selectionOf } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { dayAt } from '../boards/period.js';
import { openDaily } from './daily-terms.js';
import { Daily } from './daily.entity.js';

const RUNS_PER_UNSEALING = 500;

@Injectable()
export class DailyStore {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
    private readonly changes: ChangeBus,
  ) {}

  /** The Daily of a day, by default today. Null for a day to come, or one that nobody looked at. */
  async find(asked?: string): Promise<Daily | null> {
    const { manager } = this.database;
    const now = this.clock.now();
    const today = dayAt(now).key;
    const day = asked ?? today;
    if (day > today) return null;
    const daily = await manager.findOneBy(Daily, { day });
    if (daily || day < today) return daily;
    await openDaily(manager, now);
    return manager.findOneBy(Daily, { day });
  }

  /** Past Dailies, newest first. */
  past(before: string | undefined, count: number): Promise<Daily[]> {
    const today = dayAt(this.clock.now()).key;
    return rowsOf(
      this.database,
      `SELECT ${selectionOf(this.database, Daily)} FROM dailies
       WHERE day < $1 ORDER BY day DESC LIMIT $2`,
      [before !== undefined && before < today ? before : today, count],
    );
  }

  /**
   * Marks each past Daily that nobody is still playing as published, and unseals its runs if it is
   * of ruleset 1. True if it may have more runs to unseal.
   */
  async publishDue(): Promise<boolean> {
    const now = await this.clock.checkedNow();
    const unsealed = await this.database.transaction(async (tx) => {
      // Starting a Daily shares this lock, so the next statement sees every run there will be.
      const due = await rowsOf<{ day: string }>(
        tx,
        'SELECT day FROM dailies WHERE published_at IS NULL AND day < $1 FOR UPDATE SKIP LOCKED',
        [dayAt(now).key],
      );
      for (const { day } of due) {
        await tx.query(
          `UPDATE dailies SET published_at = $2 WHERE day = $1 AND NOT EXISTS (
             SELECT FROM runs WHERE status = 'PLAYING' AND expires_at <= $3 AND day + 0 = $1)`,
          [day, now, dayAt(new Date(day)).endsAt],
        );
      }
      return rowsOf<{ id: string }>(
        tx,
        `UPDATE runs SET sealed = false WHERE id = ANY(ARRAY(
           SELECT id FROM runs WHERE sealed AND day = (
             SELECT day FROM dailies
             WHERE day = (SELECT min(day) FROM runs WHERE sealed) AND published_at IS NOT NULL)
           LIMIT ${RUNS_PER_UNSEALING} FOR NO KEY UPDATE SKIP LOCKED))
         RETURNING id`,
      );
    });
    this.changes.announce(unsealed.map(({ id }) => `run:${id}` as const));
    return unsealed.length > 0;
  }
}
