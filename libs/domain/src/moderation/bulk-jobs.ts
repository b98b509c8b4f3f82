import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import {
  Clock,
  later,
  MINUTE_MS,
  rowOf,
  rowsOf,
  selectionOf,
  ChangeBus,
} from '@chaosforge/platform';
import { audit, type AuditContext } from './audit.js';
import type { BulkTask } from './bulk-task.js';
import { BulkJob, type BulkJobKind } from './moderation.entities.js';
import { rebuild } from './rebuild.js';
import { reverify } from './reverify.js';

const TASKS: Record<BulkJobKind, BulkTask> = { REVERIFY: reverify, REBUILD: rebuild };

/** After this long, another worker may take over a job whose batch has not finished. */
const LEASE_MS = MINUTE_MS;

/** Work on the whole database. A job's row holds its position, so any worker can continue it. */
@Injectable()
export class BulkJobs {
  private readonly columns: string;

  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
    private readonly changes: ChangeBus,
  ) {
    this.columns = selectionOf(database, BulkJob);
  }

  /** If a job of the kind is running, gives that one and starts none. */
  async start(kind: BulkJobKind, since: Date | null, by: AuditContext): Promise<BulkJob> {
    const total = await TASKS[kind].count(this.database, since);
    return this.database.transaction(async (tx) => {
      // Only an insert leaves xmax at zero.
      const { isNew, ...job } = await rowOf<Pick<BulkJob, keyof BulkJob> & { isNew: boolean }>(
        tx,
        `INSERT INTO bulk_jobs (kind, since, total, started_at) VALUES ($1, $2, $3, $4)
         ON CONFLICT (kind) WHERE status = 'RUNNING' DO UPDATE SET kind = $1
         RETURNING ${this.columns}, xmax = 0 AS "isNew"`,
        [kind, since, total, by.at],
      );
      if (isNew) await audit(tx, by, 'START_JOB', { jobId: job.id, kind, since });
      return job;
    });
  }

  /** What it has done so far stays done. */
  cancel(id: number, by: AuditContext): Promise<boolean> {
    return this.database.transaction(async (tx) => {
      const [job] = await rowsOf<Pick<BulkJob, 'kind'>>(
        tx,
        `UPDATE bulk_jobs SET status = 'CANCELLED' WHERE id = $1 AND status = 'RUNNING'
         RETURNING kind`,
        [id],
      );
      if (job) await audit(tx, by, 'CANCEL_JOB', { jobId: id, kind: job.kind });
      return job !== undefined;
    });
  }

  /** Newest first. */
  list(before: number, size: number): Promise<BulkJob[]> {
    const statement = `SELECT ${this.columns} FROM bulk_jobs WHERE id < $1 ORDER BY id DESC LIMIT $2`;
    return rowsOf(this.database, statement, [before, size]);
  }

  /** Does one batch of a job that nobody else is working on. False if there is none. */
  async advance(): Promise<boolean> {
    const { database, changes } = this;
    const now = this.clock.now();
    const [job] = await rowsOf<BulkJob>(
      database,
      `UPDATE bulk_jobs SET leased_until = $2 WHERE id = (
         SELECT id FROM bulk_jobs WHERE status = 'RUNNING' AND coalesce(leased_until <= $1, true)
         ORDER BY id LIMIT 1 FOR UPDATE SKIP LOCKED)
       RETURNING ${this.columns}`,
      [now, later(now, LEASE_MS)],
    );
    if (!job) return false;
    const { id, kind, since, position } = job;
    const batch = await TASKS[kind].doBatch({ database, changes, now, since, position });
    // A batch that outlasted its lease may have been done twice, and must count once.
    await database.query(
      `UPDATE bulk_jobs SET position = $3, done = done + $4, faults = faults + $5,
         total = CASE WHEN $3::text IS NULL THEN done ELSE greatest(total, done + $4) END,
         status = CASE WHEN $3::text IS NULL THEN 'DONE' ELSE status END, leased_until = NULL
       WHERE id = $1 AND status = 'RUNNING' AND position IS NOT DISTINCT FROM $2`,
      [id, position, batch.position, batch.done, batch.faults],
    );
    return true;
  }
}
