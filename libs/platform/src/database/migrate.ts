import { setTimeout as sleep } from 'node:timers/promises';
import {
  DEFAULT_SCHEMA,
  LATEST_SCHEMA_VERSION,
  runMigrations as migrateQueue,
  type PgQueryable,
} from 'bullmq';
import { MigrationExecutor, type DataSource, type QueryRunner } from 'typeorm';
import { MINUTE_MS, SECOND_MS } from '../clock.js';
import { NotYetError } from '../setup-error.js';
import { withDatabase, type Tables } from './data-source.js';
import { SQLSTATE, sqlStateOf } from './errors.js';
import { rowOf, rowsOf, type Queryable } from './sql.js';

// Well under the time that a request waits for a lock.
const LOCK_WAIT_MS = 500;
const RETRY_PAUSE_MS = SECOND_MS;
const RETRY_MS_MAX = 10 * MINUTE_MS;
const STILL_LOCKED =
  'Another session, such as a backup, keeps a lock that the migration needs. Try again when it has ended.';

/** Brings the game's tables and the queue's up to date. Returns the game's migrations that ran. */
export function migrate(
  databaseUrl: string,
  tables: Tables,
  retryMsMax = RETRY_MS_MAX,
): Promise<string[]> {
  return withDatabase(databaseUrl, tables, async (database) => {
    const giveUpAt = performance.now() + retryMsMax;
    const applied = await withLockRetries(database, giveUpAt, (runner) =>
      runner.manager.transaction(async (tx) => {
        await lockMigrations(tx);
        return new MigrationExecutor(database, tx.queryRunner).executePendingMigrations();
      }),
    );
    await withLockRetries(database, giveUpAt, async (runner) => {
      // BullMQ locks its own table of migrations against every reader, even when it has nothing to do.
      if (await queueIsMigrated(runner.manager)) return;
      await migrateQueue((await runner.connect()) as PgQueryable);
    });
    return applied.map(({ name }) => name);
  });
}

/** Keeps every other migration and restore out until the transaction ends. */
export async function lockMigrations(tx: Queryable): Promise<void> {
  await tx.query('SELECT pg_advisory_xact_lock(1, 1)');
}

/**
 * Every query queues behind a change of schema that waits for a lock. So it waits only a moment,
 * then undoes its work, lets the queries through, and starts again.
 */
async function withLockRetries<T>(
  database: DataSource,
  giveUpAt: number,
  change: (runner: QueryRunner) => Promise<T>,
): Promise<T> {
  for (;;) {
    const runner = database.createQueryRunner();
    try {
      await runner.query(`SET lock_timeout = ${LOCK_WAIT_MS}`);
      return await change(runner);
    } catch (cause) {
      const state = sqlStateOf(cause);
      if (state !== SQLSTATE.lockTimeout && state !== SQLSTATE.deadlock) throw cause;
      if (performance.now() > giveUpAt) throw new NotYetError(STILL_LOCKED, { cause });
    } finally {
      await runner.release();
    }
    await sleep(RETRY_PAUSE_MS);
  }
}

async function queueIsMigrated(db: Queryable): Promise<boolean> {
  if (!(await hasTable(db, `${DEFAULT_SCHEMA}.migration`))) return false;
  const { version } = await rowOf<{ version: number | null }>(
    db,
    `SELECT max(version) AS version FROM ${DEFAULT_SCHEMA}.migration`,
  );
  return (version ?? 0) >= LATEST_SCHEMA_VERSION;
}

async function hasTable(db: Queryable, name: string): Promise<boolean> {
  const statement = 'SELECT to_regclass($1) IS NOT NULL AS present';
  return (await rowOf<{ present: boolean }>(db, statement, [name])).present;
}

/** Their names, in the order in which they ran. */
export async function appliedMigrations(db: Queryable): Promise<string[]> {
  if (!(await hasTable(db, 'migrations'))) return [];
  const rows = await rowsOf<{ name: string }>(db, 'SELECT name FROM migrations ORDER BY id');
  return rows.map(({ name }) => name);
}

export async function assertMigrated(database: DataSource): Promise<void> {
  const applied = await appliedMigrations(database);
  const pending = database.migrations.some(({ name = '' }) => !applied.includes(name));
  if (pending || !(await queueIsMigrated(database))) {
    throw new NotYetError('The database is not up to date: run `chaosforge migrate`.');
  }
}
