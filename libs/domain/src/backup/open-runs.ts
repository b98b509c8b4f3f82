import { newSecret } from '@chaosforge/replay';
import type { EntityManager } from 'typeorm';
import { dayAt } from '../boards/period.js';
import { databaseTime } from '@chaosforge/platform';
import { isOpenBook } from '../dailies/daily-disclosure.js';
import { Daily } from '../dailies/daily.entity.js';
import { voidOpenRaces } from '../races/void-races.js';
import { voidRun } from '../runs/void-run.js';
import { Run } from '../runs/run.entity.js';
import { withMigrated } from './with-migrated.js';

/**
 * After a restore, players may have seen draws that the database has forgotten, and could play them
 * again knowing what comes. So open races are cancelled, open runs are voided and refunded, and
 * those whose attempt at today's Daily was voided may try again, with new draws. Returns how many runs
 * were voided.
 */
export async function voidOpenRunsIn(tx: EntityManager, at?: Date): Promise<number> {
  const now = at ?? (await databaseTime(tx));
  await voidOpenRaces(tx, now);
  const open = await tx.find(Run, { select: { id: true }, where: { status: 'PLAYING' } });
  const ids = open.map(({ id }) => id);
  for (const id of ids) await voidRun(tx, id, now);

  const today = dayAt(now).key;
  const daily = await tx.findOneBy(Daily, { day: today });
  // An open book's tower is public and has been practised on, so it stays.
  if (daily && !daily.publishedAt && !isOpenBook(daily)) {
    await tx.update(Daily, today, { secret: newSecret() });
  }
  // With no day, an attempt does not count as the player's one, and a sealed one is never unsealed.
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
