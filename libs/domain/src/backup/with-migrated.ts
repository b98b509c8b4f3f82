import type { DataSource } from 'typeorm';
import { withDatabase, assertMigrated } from '@chaosforge/platform';
import { TABLES } from '../database/tables.js';

/** Does one task on a connection of its own, if the schema is up to date. */
export function withMigrated<T>(url: string, task: (db: DataSource) => Promise<T>): Promise<T> {
  return withDatabase(url, TABLES, async (database) => {
    await assertMigrated(database);
    return task(database);
  });
}
