import type { DataSource } from 'typeorm';
import { lockRemovals } from '../database/locks.js';
import { rowsOf } from '@chaosforge/platform';

/**
 * SQL for the runs whose player has not been deleted. Deleting a player erases one batch of their
 * history at once, and a longer one is hidden by this until a worker has erased the rest.
 */
export function notErased(runs: string): string {
  return `(SELECT true FROM erasures WHERE player_id = ${runs}.player_id) IS NULL`;
}

/** Erases one batch of a deleted player's runs, ledger and followers. False if none is left. */
export function continueErasures(database: DataSource): Promise<boolean> {
  return database.transaction(async (tx) => {
    await lockRemovals(tx);
    const [erasure] = await rowsOf<{ id: string }>(
      tx,
      'SELECT player_id AS id FROM erasures LIMIT 1',
    );
    if (!erasure) return false;
    await tx.query('DELETE FROM erasures WHERE player_id = $1 AND NOT (SELECT erase_history($1))', [
      erasure.id,
    ]);
    return true;
  });
}
