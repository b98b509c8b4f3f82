import {
  boardTopics,
  ChangeBus,
  Clock,
  Log,
  OrbQueue,
  rowsOf,
  RunQueue,
  SECOND_MS,
} from '@chaosforge/platform';
import { closePeriods, continueRebuilds, dayAt, restoreRecords } from '@chaosforge/domain/boards';
import { IdleGuests } from '@chaosforge/domain/players';
import { RunLifeCycle } from '@chaosforge/domain/runs';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';

const RUNS_PER_SWEEP_MAX = 1_000;
const ORBS_PER_SWEEP_MAX = 1_000;
const RUNS_PER_UNSEALING = 500;
const LIMITS_PER_SWEEP_MAX = 1_000;

/** A row that has waited this long is offered again under a new job's id, and so on at this pace. */
const OVERDUE_MS = 30 * SECOND_MS;
const OVERDUE_PER_SWEEP_MAX = 50;

interface Waiting {
  id: string;
  since: Date;
}

/** Does what has fallen due. Any number of workers may sweep at once, however late. */
@Injectable()
export class Sweeper {
  private readonly idleGuests = new IdleGuests();

  constructor(
    private readonly database: DataSource,
    private readonly lifeCycle: RunLifeCycle,
    private readonly clock: Clock,
    private readonly queue: RunQueue,
    private readonly orbQueue: OrbQueue,
    private readonly changes: ChangeBus,
    private readonly log: Log,
  ) {}

  /** Queues open runs whose time is up, as they stand. */
  async expireRuns(): Promise<void> {
    const now = await this.clock.checkedNow();
    const runIds = await this.lifeCycle.transaction(async (tx, transitions) => {
      const due = await rowsOf<{ id: string }>(
        tx,
        `SELECT id FROM runs WHERE status = 'PLAYING' AND expires_at <= $1
         ORDER BY expires_at LIMIT $2 FOR UPDATE SKIP LOCKED`,
        [now, RUNS_PER_SWEEP_MAX],
      );
      const ids = due.map(({ id }) => id);
      await transitions.queue(ids, now, { abandoned: true });
      return ids;
    });
    for (const runId of runIds) this.log.info({ runId }, 'run expired');
  }

  /** Keeps the promise of each `QUEUED` row. */
  async enqueueWaitingRuns(): Promise<void> {
    const waiting = await rowsOf<Waiting>(
      this.database,
      `SELECT id, queued_at AS since FROM runs WHERE status = 'QUEUED' ORDER BY queued_at LIMIT $1`,
      [RUNS_PER_SWEEP_MAX],
    );
    this.offer(this.queue, waiting);
  }

  async enqueueUndrawnOrbs(): Promise<void> {
    const undrawn = await rowsOf<Waiting>(
      this.database,
      'SELECT id, created_at AS since FROM orbs WHERE picture IS NULL ORDER BY created_at LIMIT $1',
      [ORBS_PER_SWEEP_MAX],
    );
    this.offer(this.orbQueue, undrawn);
  }

  /** Unseals each past Daily that nobody is still playing. True if it may have more runs to unseal. */
  async publishDailies(): Promise<boolean> {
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

  async closePeriods(): Promise<void> {
    await closePeriods(this.database, await this.clock.checkedNow());
  }

  async continueRebuilds(): Promise<boolean> {
    const boardIds = await continueRebuilds(this.database);
    this.changes.announce(boardTopics(boardIds ?? []));
    return boardIds !== null;
  }

  async restoreRecords(): Promise<void> {
    this.changes.announce(boardTopics(await restoreRecords(this.database)));
  }

  async forgetGuests(): Promise<void> {
    const count = await this.idleGuests.sweep(this.database, await this.clock.checkedNow());
    if (count > 0) this.log.info({ count }, 'guests deleted');
  }

  async forgetRateLimits(): Promise<boolean> {
    const forgotten = await rowsOf(
      this.database,
      `DELETE FROM rate_limits WHERE key = ANY(ARRAY(
         SELECT key FROM rate_limits WHERE resets_at <= $1
         ORDER BY resets_at LIMIT ${LIMITS_PER_SWEEP_MAX} FOR UPDATE SKIP LOCKED))
       RETURNING key`,
      [this.clock.now()],
    );
    return forgotten.length === LIMITS_PER_SWEEP_MAX;
  }

  /**
   * The queue ignores the ids that it still holds. It may hold one that it will not hand out, as
   * BullMQ locks a job by the clock of the worker that took it, which may be a day ahead.
   */
  private offer(queue: RunQueue | OrbQueue, oldestFirst: readonly Waiting[]): void {
    const nowMs = this.clock.now().getTime();
    const overdue = oldestFirst
      .slice(0, OVERDUE_PER_SWEEP_MAX)
      .filter(({ since }) => since.getTime() + OVERDUE_MS < nowMs);
    const idsOf = (rows: readonly Waiting[]): string[] => rows.map(({ id }) => id);
    queue.add(idsOf(oldestFirst));
    queue.add(idsOf(overdue), Math.floor(nowMs / OVERDUE_MS));
  }
}
