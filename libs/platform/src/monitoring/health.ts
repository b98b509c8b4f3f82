import type { Pool } from 'pg';
import type { DataSource } from 'typeorm';
import { SECOND_MS, type Clock } from '../clock.js';
import { rowOf } from '../database/sql.js';
import { endsWithin } from '../deadline.js';
import { metrics } from './metrics.js';
import { watchdog } from './watchdog.js';

// A database that drops packets never refuses, and a probe must be answered before it gives up.
const ANSWER_MS_MAX = 2 * SECOND_MS;

/** Every process counts at every scrape, so a count stops here. */
const COUNTED_RUNS_MAX = 100_000;

const countOf = (status: string): string =>
  `(SELECT count(*) FROM (SELECT FROM runs WHERE status = '${status}' LIMIT ${COUNTED_RUNS_MAX}) run)`;

interface Backlog {
  open: number;
  queued: number;
  oldest: Date | null;
}

/** What one API or worker can tell of its own state. */
export class Health {
  private stopping = false;

  constructor(
    private readonly service: string,
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {}

  /** From now on it is not ready, though it goes on serving. */
  markStopping(): void {
    this.stopping = true;
  }

  /** Why it should be sent no traffic, if there is a reason. */
  async problem(): Promise<string | undefined> {
    if (this.stopping) return 'The server is stopping.';
    if (!(await this.tryQuery('SELECT 1'))) return 'The database does not answer.';
    return watchdog.problem();
  }

  /** Brings the gauges up to date. The API reads the backlog too, as it matters most with no worker. */
  async measure(): Promise<void> {
    const part = this.service;
    const { master: pool } = this.database.driver as unknown as { master?: Pool };
    if (pool) {
      metrics.poolConnections.set({ part, state: 'busy' }, pool.totalCount - pool.idleCount);
      metrics.poolConnections.set({ part, state: 'idle' }, pool.idleCount);
      metrics.poolWaiting.set({ part }, pool.waitingCount);
    }

    const backlog = await this.tryQuery<Backlog>(
      `SELECT ${countOf('QUEUED')} AS queued, ${countOf('PLAYING')} AS open,
         (SELECT min(queued_at) FROM runs WHERE status = 'QUEUED') AS oldest`,
    );
    metrics.databaseUp.set(backlog ? 1 : 0);
    if (!backlog) return;
    const waitedMs = backlog.oldest ? this.clock.now().getTime() - backlog.oldest.getTime() : 0;
    metrics.openRuns.set(backlog.open);
    metrics.queuedRuns.set(backlog.queued);
    metrics.oldestQueuedRunAge.set(waitedMs / SECOND_MS);
  }

  /** Undefined if the statement fails, or takes too long. */
  private async tryQuery<Row extends object>(statement: string): Promise<Row | undefined> {
    const row = rowOf<Row>(this.database, statement).catch(() => undefined);
    return (await endsWithin(ANSWER_MS_MAX, row)) ? row : undefined;
  }
}
