import type { DataSource } from 'typeorm';
import { withDatabase } from '../database/data-source.js';
import { assertMigrated } from '../database/migrate.js';

/** Does one task on a connection of its own, if the schema is up to date. */
export function withMigrated<T>(url: string, task: (db: DataSource) => Promise<T>): Promise<T> {
  return withDatabase(url, async (database) => {
    await assertMigrated(database);
    return task(database);
  });
}
