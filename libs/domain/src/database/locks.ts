import type { Queryable } from '@chaosforge/platform';

/*
 * Every transaction takes its locks in this order, so that no two can wait for each other:
 *
 * 1. The removal lock, if it needs that.
 * 2. One player (`lockPlayer`). Any other player it may only lock FOR KEY SHARE.
 * 3. That player's runs, hub and ledger.
 * 4. Reports.
 * 5. Boards, in order of id.
 * 6. Entries, records and badges.
 *
 * Those who hold the removal lock may take 3 to 6 in any order, as no other writer takes more than
 * its own player's rows and new ones. A chore that takes many rows skips those that are locked.
 */

// The two-key form shares no keys with the locks on board ids. (1, 1) is the migrations' lock.

/**
 * For whoever takes a player or a run off the boards, puts one back, or closes or deletes several
 * reports. Such writers reach rows that players share, some by cascades whose order nobody
 * chooses. They are rare and brief, so they go one at a time. Play never takes this lock.
 */
export async function lockRemovals(tx: Queryable): Promise<void> {
  await tx.query('SELECT pg_advisory_xact_lock(1, 2)');
}
