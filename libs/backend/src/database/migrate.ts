import { runMigrations as migrateQueue, type PgQueryable } from 'bullmq';
import { MigrationExecutor, type DataSource } from 'typeorm';
import { NotYetError } from '../setup-error.js';
import { withDatabase } from './data-source.js';
import { rowOf, rowsOf, type Queryable } from './sql.js';

/** Until the end of the transaction. The two-key form shares no keys with the locks on board ids. */
export async function lockMigrations(tx: Queryable): Promise<void> {
  await tx.query('SELECT pg_advisory_xact_lock(1, 1)');
}

/** Brings the game's tables and the queue's up to date. Returns the game's migrations that ran. */
export function migrate(databaseUrl: string): Promise<string[]> {
  return withDatabase(databaseUrl, async (database) => {
    const applied = await database.transaction(async (tx) => {
      await lockMigrations(tx);
      return new MigrationExecutor(database, tx.queryRunner).executePendingMigrations();
    });
    const runner = database.createQueryRunner();
    try {
      await migrateQueue((await runner.connect()) as PgQueryable);
    } finally {
      await runner.release();
    }
    return applied.map(({ name }) => name);
  });
}

/** Their names, in the order in which they ran. */
export async function appliedMigrations(db: Queryable): Promise<string[]> {
  const { present } = await rowOf<{ present: boolean }>(
    db,
    `SELECT to_regclass('migrations') IS NOT NULL AS present`,
  );
  if (!present) return [];
  const rows = await rowsOf<{ name: string }>(db, 'SELECT name FROM migrations ORDER BY id');
  return rows.map(({ name }) => name);
}

export async function assertMigrated(database: DataSource): Promise<void> {
  if ((await appliedMigrations(database)).length === 0 || (await database.showMigrations())) {
    throw new NotYetError('The database is not up to date: run `chaosforge migrate`.');
  }
}

/** The SQL that the entities still ask of a migrated database. None means that the two agree. */
export function schemaDrift(databaseUrl: string): Promise<string[]> {
  return withDatabase(databaseUrl, async (database) => {
    const { upQueries } = await database.driver.createSchemaBuilder().log();
    return upQueries.map(({ query }) => query);
  });
}
