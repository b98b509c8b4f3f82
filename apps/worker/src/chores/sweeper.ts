import {
  boardTopics,
  Changes,
  Clock,
  closePeriods,
  dayAt,
  IdleGuests,
  Log,
  markQueued,
  OrbQueue,
  restoreRecords,
  rowsOf,
  RunQueue,
} from '@chaosforge/backend';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';

const RUNS_PER_SWEEP_MAX = 1_000;
const ORBS_PER_SWEEP_MAX = 1_000;

/** Does what has fallen due. Any number of workers may sweep at once, however late. */
@Injectable()
export class Sweeper {
  private readonly idleGuests = new IdleGuests();

  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
    private readonly queue: RunQueue,
    private readonly orbQueue: OrbQueue,
    private readonly changes: Changes,
    private readonly log: Log,
  ) {}

  /** Queues open runs whose time is up, as they stand. */
  async expireRuns(): Promise<void> {
    const now = this.clock.now();
    const runIds = await this.database.transaction(async (tx) => {
      const due = await rowsOf<{ id: string }>(
        tx,
        `SELECT id FROM runs WHERE status = 'PLAYING' AND expires_at <= $1
         ORDER BY expires_at LIMIT $2 FOR UPDATE SKIP LOCKED`,
        [now, RUNS_PER_SWEEP_MAX],
      );
      const ids = due.map(({ id }) => id);
      if (ids.length > 0) await markQueued(tx, ids, now, { abandoned: true });
      return ids;
    });
    for (const runId of runIds) this.log.info({ runId }, 'run expired');
    this.changes.announce(runIds.map((id) => `run:${id}` as const));
  }

  /** Keeps the promise of each `QUEUED` row. The queue ignores those that it still holds. */
  async enqueueWaitingRuns(): Promise<void> {
    const waiting = await rowsOf<{ id: string }>(
      this.database,
      `SELECT id FROM runs WHERE status = 'QUEUED' ORDER BY queued_at LIMIT $1`,
      [RUNS_PER_SWEEP_MAX],
    );
    await this.queue.add(waiting.map(({ id }) => id));
  }

  async enqueueUndrawnOrbs(): Promise<void> {
    const undrawn = await rowsOf<{ id: string }>(
      this.database,
      'SELECT id FROM orbs WHERE picture IS NULL ORDER BY created_at LIMIT $1',
      [ORBS_PER_SWEEP_MAX],
    );
    await this.orbQueue.add(undrawn.map(({ id }) => id));
  }

  /** Unseals each past Daily that nobody is still playing. */
  async publishDailies(): Promise<void> {
    const now = this.clock.now();
    const unsealed = await this.database.transaction(async (tx) => {
      // Starting a Daily shares this lock, so the next statement sees every run there will be.
      const due = await rowsOf<{ day: string }>(
        tx,
        'SELECT day FROM dailies WHERE published_at IS NULL AND day < $1 FOR UPDATE SKIP LOCKED',
        [dayAt(now).key],
      );
      if (due.length === 0) return [];
      return rowsOf<{ id: string }>(
        tx,
        `WITH published AS (
           UPDATE dailies daily SET published_at = $2 WHERE day = ANY($1)
             AND NOT EXISTS (SELECT FROM runs WHERE day = daily.day AND status = 'PLAYING')
           RETURNING day)
         UPDATE runs SET sealed = false WHERE day IN (TABLE published) RETURNING id`,
        [due.map(({ day }) => day), now],
      );
    });
    this.changes.announce(unsealed.map(({ id }) => `run:${id}` as const));
  }

  async closePeriods(): Promise<void> {
    await closePeriods(this.database, this.clock.now());
  }

  async restoreRecords(): Promise<void> {
    this.changes.announce(boardTopics(await restoreRecords(this.database)));
  }

  async forgetGuests(): Promise<void> {
    const count = await this.idleGuests.sweep(this.database, this.clock.now());
    if (count > 0) this.log.info({ count }, 'guests deleted');
  }

  async forgetRateLimits(): Promise<void> {
    await this.database.query('DELETE FROM rate_limits WHERE resets_at <= $1', [this.clock.now()]);
  }
}
