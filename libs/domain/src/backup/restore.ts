import { MigrationExecutor, QueryFailedError, type EntityManager } from 'typeorm';
import { withDatabase, migrate, SetupError, lockMigrations } from '@chaosforge/platform';
import { revokeKeys } from '../keys/signing-keys.js';
import { foreignKeysOf, tablesOf } from './catalogue.js';
import { voidOpenRunsIn } from './open-runs.js';
import type { Backup } from './reader.js';
import { TABLES } from '../database/tables.js';

export interface Restored {
  readonly takenAt: string;
  readonly rowCount: number;
  readonly voidedRuns: number;
}

interface RestoreOptions {
  readonly revokedKeys?: readonly string[];
  /** The time of the restore, if not the database's own. */
  readonly at?: Date;
}

/**
 * Open runs are voided and keys revoked in the transaction that loads the backup, so that an API
 * which is waiting for the database never serves either.
 */
export async function restore(
  databaseUrl: string,
  backup: Backup,
  { revokedKeys = [], at }: RestoreOptions = {},
): Promise<Restored> {
  const counts = await fillDatabase(databaseUrl, backup, async (tx, rowCount) => {
    await revokeKeys(tx, revokedKeys);
    return { rowCount, voidedRuns: await voidOpenRunsIn(tx, at) };
  });
  await migrate(databaseUrl, TABLES);
  return { takenAt: backup.header.takenAt, ...counts };
}

/**
 * Fills an empty database, brings it up to this release, and calls `finish`. It is one transaction,
 * so a failure leaves the database empty.
 */
export function fillDatabase<T>(
  databaseUrl: string,
  backup: Backup,
  finish: (tx: EntityManager, rowCount: number) => Promise<T>,
): Promise<T> {
  return withDatabase(databaseUrl, TABLES, (database) =>
    database.transaction(async (tx) => {
      await lockMigrations(tx);
      if ((await tablesOf(tx)).length > 0) {
        throw new SetupError(
          'The database already has tables, and a restore overwrites nothing: give it an empty database or a new data folder.',
        );
      }
      const executor = new MigrationExecutor(database, tx.queryRunner);
      await makeSchema(executor, backup.header.migrations);
      const rowCount = await loadRows(tx, backup);
      await executor.executePendingMigrations();
      return finish(tx, rowCount);
    }),
  ).catch((cause: unknown) => {
    if (!(cause instanceof QueryFailedError)) throw cause;
    throw new SetupError(`The database refused the backup: ${cause.message}.`, { cause });
  });
}

/** The schema as it was when the backup was taken. */
async function makeSchema(executor: MigrationExecutor, names: readonly string[]): Promise<void> {
  const known = await executor.getPendingMigrations();
  for (const name of names) {
    const migration = known.find((candidate) => candidate.name === name);
    if (!migration) throw fromAnotherRelease(`the migration ${name}`);
    await executor.executeMigration(migration);
  }
}

/**
 * Foreign keys are off meanwhile, as the rows come in any order. So are triggers, as the backup
 * already holds the rows that they wrote.
 */
async function loadRows(tx: EntityManager, { body }: Backup): Promise<number> {
  const [tables, foreignKeys] = [await tablesOf(tx), await foreignKeysOf(tx)];
  for (const { drop } of foreignKeys) await tx.query(drop);
  for (const { name } of tables) {
    await tx.query(`ALTER TABLE ${name} DISABLE TRIGGER USER`);
    // A migration may have put rows in it, which the backup holds too.
    await tx.query(`TRUNCATE ${name}`);
  }

  let rowCount = 0;
  for await (const line of body) {
    if ('sequence' in line) {
      await tx.query('SELECT setval($1, $2)', [line.sequence, line.value]);
      continue;
    }
    const table = tables.find(({ name }) => name === line.table);
    if (table?.columns.join() !== line.columns.join()) {
      throw fromAnotherRelease(`its form of the table ${line.table}`);
    }
    const columns = table.writable.join();
    await tx.query(
      `INSERT INTO ${table.name} (${columns}) OVERRIDING SYSTEM VALUE
       SELECT ${columns} FROM unnest(ARRAY(SELECT json_array_elements_text($1))::${table.name}[])`,
      // As JSON, since the driver's quoting of an array takes many times a long log's size in memory.
      [JSON.stringify(line.rows)],
    );
    rowCount += line.rows.length;
  }

  for (const { add } of foreignKeys) await tx.query(add);
  for (const { name } of tables) {
    await tx.query(`ALTER TABLE ${name} ENABLE TRIGGER USER`);
    await tx.query(`ANALYZE ${name}`);
  }
  return rowCount;
}

function fromAnotherRelease(thing: string): SetupError {
  return new SetupError(
    `This release does not know ${thing}: restore the backup with the release that made it, or a later one.`,
  );
}
