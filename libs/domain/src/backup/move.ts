import { withDatabase, rowsOf, lockMigrations } from '@chaosforge/platform';
import { Run } from '../runs/run.entity.js';
import { tablesOf } from './catalogue.js';
import type { Backup } from './reader.js';
import { fillDatabase } from './restore.js';
import { TABLES } from '../database/tables.js';

interface Move {
  readonly id: string;
  /** Called last before the commit. Once it returns, the source must never be served again. */
  readonly retireSource: () => void;
}

/** Fills an empty database from a stopped server's backup, and keeps its open runs. */
export async function receiveMove(databaseUrl: string, backup: Backup, move: Move): Promise<void> {
  await fillDatabase(databaseUrl, backup, async (tx) => {
    await tx.query('INSERT INTO moves VALUES ($1)', [move.id]);
    move.retireSource();
  });
}

export function hasReceivedMove(databaseUrl: string, id: string): Promise<boolean> {
  return withDatabase(databaseUrl, TABLES, (database) =>
    database.transaction(async (tx) => {
      // The commit of a command that was killed may still be under way.
      await lockMigrations(tx);
      if (!(await tablesOf(tx)).some(({ name }) => name === 'moves')) return false;
      return (await rowsOf(tx, 'SELECT id FROM moves WHERE id = $1', [id])).length > 0;
    }),
  );
}

export function countOpenRuns(databaseUrl: string): Promise<number> {
  return withDatabase(databaseUrl, TABLES, ({ manager }) =>
    manager.countBy(Run, { status: 'PLAYING' }),
  );
}
