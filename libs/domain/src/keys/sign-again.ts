import { rulesetOf } from '@chaosforge/content';
import type { Receipt, Replay } from '@chaosforge/replay';
import { rowsOf, type Queryable } from '@chaosforge/platform';
import { checkStoredRun, flagMismatch, storedRun } from '../runs/stored-run.js';

const RUNS_PER_BATCH = 100;

/**
 * Verifies a batch of the runs whose receipts are by revoked keys, and gives each a new one. A run
 * that fails the check is flagged, and left with no receipt. Returns how many it dealt with.
 */
export async function signAgain(
  db: Queryable,
  revoked: readonly string[],
  sign: (replay: Replay) => Receipt,
  now: Date,
): Promise<number> {
  if (revoked.length === 0) return 0;
  // The order keeps the plan on the index when statistics still say that most runs match.
  const batch = await rowsOf<{ id: string; ruleset: number }>(
    db,
    `SELECT id, ruleset FROM runs WHERE receipt IS NOT NULL AND receipt ->> 'keyId' = ANY($1)
     ORDER BY receipt ->> 'keyId' LIMIT $2`,
    [revoked, RUNS_PER_BATCH],
  );
  // During an upgrade, a run of an unknown ruleset is left for the newer workers.
  const known = batch.filter(({ ruleset }) => rulesetOf(ruleset));
  for (const { id } of known) {
    const run = await storedRun(db, id);
    if (!run?.receipt || !revoked.includes(run.receipt.keyId)) continue;
    const checked = checkStoredRun(run);
    if ('fault' in checked) await flagMismatch(db, run, checked.fault, now);
    await db.query('UPDATE runs SET receipt = $3 WHERE id = $1 AND receipt = $2', [
      id,
      run.receipt,
      'replay' in checked ? sign(checked.replay) : null,
    ]);
  }
  return known.length;
}
