import { newSecret } from '@chaosforge/replay';
import type { EntityManager } from 'typeorm';
import { dayAt } from '../boards/period.js';
import { databaseTime } from '@chaosforge/platform';
import { voidRun } from '../runs/void-run.js';
import { Run } from '../runs/run.entity.js';
import { withMigrated } from './with-migrated.js';

/**
 * After a restore, players may have seen draws that the database has forgotten, and could play them
 * again knowing what comes. So open runs are voided and refunded, and today's Daily gets a new
 * secret, at which those whose attempt was voided may try again. Returns how many were voided.
 */
export async function voidOpenRunsIn(tx: EntityManager, at?: Date): Promise<number> {
  const now = at ?? (await databaseTime(tx));
  const open = await tx.find(Run, { select: { id: true }, where: { status: 'PLAYING' } });
  const ids = open.map(({ id }) => id);
  for (const id of ids) await voidRun(tx, id, now);

  const today = dayAt(now).key;
  await tx.query('UPDATE dailies SET secret = $2 WHERE day = $1 AND published_at IS NULL', [
    today,
    newSecret(),
  ]);
  // Such a run stays sealed for good, as the server that was backed up may still be using its secret.
  await tx.query(
    `UPDATE runs SET day = NULL WHERE id = ANY($1) AND day = $2 AND status = 'REJECTED'`,
    [ids, today],
  );
  return ids.length;
}

/** The same, for a database that was restored by other means. */
export function voidOpenRuns(databaseUrl: string): Promise<number> {
  return withMigrated(databaseUrl, (db) => db.transaction((tx) => voidOpenRunsIn(tx)));
}
