import { checkReplay, replayOf, type PublicKey, type Replay } from '@chaosforge/replay';
import { rowsOf, type Queryable } from '@chaosforge/platform';
import { unpackPlay } from './compaction.js';
import type { Run } from './run.entity.js';
import { fileReport } from '../moderation/reports.js';

// prettier-ignore
export type StoredRun = Pick<Run,
  'id' | 'playerId' | 'ruleset' | 'secret' | 'commonSecret' | 'packed' | 'result' | 'receipt' |
  'submission' | 'scoreKey' | 'clearTimeKey'>;

/** One at a time, as a log can be megabytes long. Undefined if it has been deleted. */
export async function storedRun(db: Queryable, id: string): Promise<StoredRun | undefined> {
  const [run] = await rowsOf<StoredRun>(
    db,
    `SELECT id, player_id AS "playerId", ruleset, secret, common_secret AS "commonSecret", packed,
       result, receipt, submission, score_key AS "scoreKey", clear_time_key AS "clearTimeKey"
     FROM runs WHERE id = $1`,
    [id],
  );
  return run;
}

/**
 * Plays a stored run again, and given keys, checks its receipt too. A fault is a bare code, since
 * a fuller reason could tell of a sealed Daily's log.
 */
export function checkStoredRun(
  { packed, secret, commonSecret, result, receipt }: StoredRun,
  keys?: readonly PublicKey[],
): { replay: Replay } | { fault: string } {
  if (!packed || !result || !receipt) return { fault: 'UNREADABLE' };
  try {
    const replay = {
      ...replayOf({ ...unpackPlay(packed), secret, commonSecret }, result),
      receipt,
    };
    const { code } = checkReplay(replay, keys);
    return code === null ? { replay } : { fault: code };
  } catch {
    return { fault: 'UNREADABLE' };
  }
}

export function flagMismatch(
  db: Queryable,
  { id: runId, playerId }: StoredRun,
  fault: string,
  createdAt: Date,
): Promise<void> {
  const flag = { playerId, runId, reporterId: null, topic: 'MISMATCH' } as const;
  return fileReport(db, { ...flag, note: fault, createdAt });
}
