import type { KeyList } from '@chaosforge/replay';
import { sortKeysOf } from '../boards/sort-key.js';
import { rowOf, rowsOf } from '../database/sql.js';
import { keyListOf } from '../keys/signing-keys.js';
import { NIL_ID, type BulkTask } from './bulk-task.js';
import { checkStoredRun, flagMismatch, storedRun, type StoredRun } from './stored-run.js';

const RUNS_PER_BATCH = 100;
const WANTED = `status = 'VERIFIED' AND queued_at >= coalesce($1::timestamptz, '-infinity')`;

/**
 * Plays every verified run again, and flags each that does not hold. It takes nothing away by
 * itself, or one faulty release could empty the boards.
 */
export const reverify: BulkTask = {
  async count(db, since) {
    const statement = `SELECT count(*) FROM runs WHERE ${WANTED}`;
    return (await rowOf<{ count: number }>(db, statement, [since])).count;
  },

  async doBatch({ database, now, since, position }) {
    const batch = await rowsOf<{ id: string }>(
      database,
      `SELECT id FROM runs WHERE ${WANTED} AND id > $2 ORDER BY id LIMIT $3`,
      [since, position ?? NIL_ID, RUNS_PER_BATCH],
    );
    let faults = 0;
    for (const { id } of batch) {
      const run = await storedRun(database, id);
      // Read after the run, whose receipt may be by a key that is only moments old.
      const fault = run && faultIn(run, await keyListOf(database));
      if (!fault) continue;
      faults += 1;
      await flagMismatch(database, run, fault, now);
    }
    return { position: batch.at(-1)?.id ?? null, done: batch.length, faults };
  },
};

function faultIn(run: StoredRun, { keys, revoked }: KeyList): string | null {
  const { receipt, submission, scoreKey, clearTimeKey } = run;
  // A revoked key is no fault of the run's, and a worker is about to sign it again.
  const checked = checkStoredRun(
    run,
    receipt && revoked.includes(receipt.keyId) ? undefined : keys,
  );
  if ('fault' in checked) return checked.fault;
  if (submission === null) return 'UNREADABLE';
  if (scoreKey === null) return null;
  const due = sortKeysOf(checked.replay.result, submission);
  const sameTime = due.clearTimeKey?.toString('hex') === clearTimeKey?.toString('hex');
  return due.scoreKey.equals(scoreKey) && sameTime ? null : 'WRONG_SORT_KEY';
}
