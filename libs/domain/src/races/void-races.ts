import { rowsOf } from '@chaosforge/platform';
import type { EntityManager } from 'typeorm';

/**
 * Cancels every race that has not ended, on a database that nothing is serving. Lobbies go too, as
 * their secrets may have been raced on and published since. No secret is copied to the runs, which
 * the caller must void.
 */
export async function voidOpenRaces(tx: EntityManager, now: Date): Promise<void> {
  const races = await rowsOf<{ id: string }>(
    tx,
    `UPDATE races SET status = 'CANCELLED', phase = NULL, deadline = NULL, ended_at = $1,
       version = version + 1
     WHERE deadline IS NOT NULL RETURNING id`,
    [now],
  );
  await tx.query(
    `UPDATE racers SET seated = false, committed = false, pending = '[]', pending_outcome = NULL
     WHERE race_id = ANY($1)`,
    [races.map(({ id }) => id)],
  );
}
