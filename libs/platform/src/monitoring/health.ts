import type { Pool } from 'pg';
import type { DataSource } from 'typeorm';
import { SECOND_MS, type Clock } from '../clock.js';
import type { Tables } from '../database/data-source.js';
import { endsWithin } from '../deadline.js';
import { metrics } from './metrics.js';
import { watchdog } from './watchdog.js';

// A database that drops packets never refuses, and a probe must be answered before it gives up.
const ANSWER_MS_MAX = 2 * SECOND_MS;

/** What one API or worker can tell of its own state. */
export class Health {
  private stopping = false;

  constructor(
    private readonly service: string,
    private readonly database: DataSource,
    private readonly tables: Tables,
    private readonly clock: Clock,
  ) {}

  /** From now on it is not ready, though it goes on serving. */
  markStopping(): void {
    this.stopping = true;
  }

  /** Why it should be sent no traffic, if there is a reason. */
  async problem(): Promise<string | undefined> {
    if (this.stopping) return 'The server is stopping.';
    if (!(await succeedsInTime(this.database.query('SELECT 1'))))
      return 'The database does not answer.';
    return watchdog.problem();
  }

  /** Brings the gauges up to date. */
  async measure(): Promise<void> {
    const part = this.service;
    const { master: pool } = this.database.driver as unknown as { master?: Pool };
    if (pool) {
      metrics.poolConnections.set({ part, state: 'busy' }, pool.totalCount - pool.idleCount);
      metrics.poolConnections.set({ part, state: 'idle' }, pool.idleCount);
      metrics.poolWaiting.set({ part }, pool.waitingCount);
    }

    const isUp = await succeedsInTime(this.tables.measure(this.database, this.clock));
    metrics.databaseUp.set(isUp ? 1 : 0);
  }
}

async function succeedsInTime(work: Promise<unknown>): Promise<boolean> {
  const succeeded = work.then(() => true).catch(() => false);
  return (await endsWithin(ANSWER_MS_MAX, succeeded)) && succeeded;
}
