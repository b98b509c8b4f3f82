import { rulesetOf } from '@chaosforge/content';
import type { KeyList } from '@chaosforge/replay';
import { sortKeysOf } from '../boards/sort-key.js';
import { roughCount, rowsOf } from '@chaosforge/platform';
import { keyListOf } from '../keys/signing-keys.js';
import { NIL_ID, type BulkTask } from './bulk-task.js';
import { checkStoredRun, flagMismatch, storedRun, type StoredRun } from '../runs/stored-run.js';

const RUNS_PER_BATCH = 100;
/** A batch reads at most this many runs, even if few of them match the job's filter. */
const RUNS_SEEN_MAX = 1_000;
const WANTED = `status = 'VERIFIED' AND queued_at >= coalesce($1::timestamptz, '-infinity')`;

/**
 * Plays every verified run again, and flags each whose stored result is wrong. It takes nothing away by
 * itself, or one faulty release could empty the boards.
 */
export const reverify: BulkTask = {
  count: (db, since) => roughCount(db, 'runs', WANTED, [since]),

  async doBatch({ database, now, since, position }) {
    const seen = await rowsOf<{ id: string; wanted: boolean }>(
      database,
      `SELECT id, ${WANTED} AS wanted FROM runs WHERE id > $2 ORDER BY id LIMIT ${RUNS_SEEN_MAX}`,
      [since, position ?? NIL_ID],
    );
    const batch = seen.filter(({ wanted }) => wanted).slice(0, RUNS_PER_BATCH);
    const last = batch[RUNS_PER_BATCH - 1] ?? seen.at(-1);
    let faults = 0;
    for (const { id } of batch) {
      const run = await storedRun(database, id);
      // Read after the run, whose receipt may be by a key that is only moments old.
      const fault = run && faultIn(run, await keyListOf(database));
      if (!fault) continue;
      faults += 1;
      await flagMismatch(database, run, fault, now);
    }
    return { position: last?.id ?? null, done: batch.length, faults };
  },
};

function faultIn(run: StoredRun, { keys, revoked }: KeyList): string | null {
  const { receipt, submission, scoreKey, clearTimeKey } = run;
  const rules = rulesetOf(run.ruleset);
  // During an upgrade, a run may be of a ruleset that only the newer workers know.
  if (!rules) return null;
  // A revoked key is no fault of the run's, and a worker is about to sign it again.
  const checked = checkStoredRun(
    run,
    receipt && revoked.includes(receipt.keyId) ? undefined : keys,
  );
  if ('fault' in checked) return checked.fault;
  if (submission === null) return 'UNREADABLE';
  if (scoreKey === null) return null;
  const due = sortKeysOf(rules, checked.replay.result, submission);
  const sameTime = due.clearTimeKey?.toString('hex') === clearTimeKey?.toString('hex');
  return due.scoreKey.equals(scoreKey) && sameTime ? null : 'WRONG_SORT_KEY';
}
