import { setImmediate as yieldTurn } from 'node:timers/promises';
import { checkReplay, type PublicKey } from '@chaosforge/replay';
import type { DataSource } from 'typeorm';
import { sortKeysOf } from '../boards/sort-key.js';
import { rowOf, rowsOf } from '../database/sql.js';
import { unpackPlay } from '../runs/compaction.js';
import { unsignedReplay } from '../runs/replay.js';
import type { Run } from '../runs/run.entity.js';
import { SigningKey } from '../runs/signing-key.entity.js';
import { NIL_ID, type BulkTask } from './bulk-task.js';
import { fileReport } from './reports.js';

const RUNS_PER_BATCH = 100;
const WANTED = `status = 'VERIFIED' AND queued_at >= coalesce($1::timestamptz, '-infinity')`;

// prettier-ignore
type StoredRun = Pick<Run,
  'id' | 'playerId' | 'secret' | 'packed' | 'result' | 'receipt' | 'submission' | 'scoreKey' | 'clearTimeKey'>;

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
    const runs = await rowsOf<StoredRun>(
      database,
      `SELECT id, player_id AS "playerId", secret, packed, result, receipt, submission,
         score_key AS "scoreKey", clear_time_key AS "clearTimeKey"
       FROM runs WHERE ${WANTED} AND id > $2 ORDER BY id LIMIT $3`,
      [since, position ?? NIL_ID, RUNS_PER_BATCH],
    );
    const keys = await publicKeys(database);
    let faults = 0;
    for (const run of runs) {
      // The worker's queue must renew its locks meanwhile.
      await yieldTurn();
      const note = faultIn(run, keys);
      if (note === null) continue;
      faults += 1;
      const about = { playerId: run.playerId, runId: run.id, reporterId: null };
      await fileReport(database, { ...about, topic: 'MISMATCH', note, createdAt: now });
    }
    return { position: runs.at(-1)?.id ?? null, done: runs.length, faults };
  },
};

/** A bare code, since a fuller reason could tell of a sealed Daily's log. */
function faultIn(run: StoredRun, keys: readonly PublicKey[]): string | null {
  const { packed, secret, result, receipt, submission, scoreKey, clearTimeKey } = run;
  if (!packed || !result || !receipt || submission === null) return 'UNREADABLE';
  try {
    const replay = { ...unsignedReplay({ ...unpackPlay(packed), secret }, result), receipt };
    const { code } = checkReplay(replay, keys);
    if (code !== null || scoreKey === null) return code;
  } catch {
    return 'UNREADABLE';
  }
  const due = sortKeysOf(result, submission);
  const sameTime = due.clearTimeKey?.toString('hex') === clearTimeKey?.toString('hex');
  return due.scoreKey.equals(scoreKey) && sameTime ? null : 'WRONG_SORT_KEY';
}

async function publicKeys(database: DataSource): Promise<PublicKey[]> {
  const rows = await database.manager.find(SigningKey);
  return rows.map(({ keyId, publicKey }) => ({ keyId, algorithm: 'Ed25519', publicKey }));
}
