import type { EntityManager } from 'typeorm';
import { withDatabase } from '../database/data-source.js';
import { assertMigrated } from '../database/migrate.js';
import { voidRun } from '../hub/void-run.js';
import { Run } from '../runs/run.entity.js';

/**
 * After a restore, the player of an open run may have seen draws that the database has forgotten,
 * and could play them again knowing what comes. Returns how many runs were voided and refunded.
 */
export async function voidOpenRunsIn(tx: EntityManager, now: Date): Promise<number> {
  const open = await tx.find(Run, { select: { id: true }, where: { status: 'PLAYING' } });
  for (const { id } of open) await voidRun(tx, id, now);
  return open.length;
}

/** The same, for a database that was restored by other means. */
export function voidOpenRuns(databaseUrl: string, now: Date): Promise<number> {
  return withDatabase(databaseUrl, async (database) => {
    await assertMigrated(database);
    return database.transaction((tx) => voidOpenRunsIn(tx, now));
  });
}
