import type { DataSource } from 'typeorm';
import { lockRemovals } from '../database/locks.js';
import { rowsOf, type Queryable } from '@chaosforge/platform';
import type { RecordRow } from './board.entities.js';
import { boardId, boardWithId, isChapterBoard, type ChapterBoard, type Placing } from './board.js';
import { scheduleOf } from './seasons.js';

/*
 * The history of each board's first place. A run set a record if nothing submitted before it is
 * better. Runs settle in any order and writers take no lock on the board, so the table may hold
 * runs that only seemed to be records: reading leaves those out.
 */

const RUNS_PER_RECORD_SEARCH = 1_000;
const BOARDS_PER_SWEEP_MAX = 1_000;

/** Where an entry or a record stands. */
export type BoardPosition = Pick<RecordRow, 'boardId' | 'sortKey'>;

/** How far a search has come through a board's runs. Null at its start. */
interface SearchProgress {
  queuedAt: Date | null;
  submission: number | null;
}

/** Of placings in the order submitted, those that beat all before them on their board. */
export function successiveBests(placings: readonly Placing[]): Placing[] {
  const bestKeys = new Map<number, Buffer>();
  return placings.filter(({ board, sortKey }) => {
    const best = bestKeys.get(boardId(board));
    if (best && best.compare(sortKey) < 0) return false;
    bestKeys.set(boardId(board), sortKey);
    return true;
  });
}

/** Rows go in by the order of their key, so that two writers cannot wait for each other. */
export async function offerRecords(tx: Queryable, placings: readonly Placing[]): Promise<void> {
  if (placings.length === 0) return;
  await tx.query(
    `INSERT INTO board_records (board_id, sort_key, run_id, submission, player_id)
     SELECT * FROM unnest($1::bigint[], $2::bytea[], $3::uuid[], $4::bigint[], $5::uuid[])
       AS offer (board_id, sort_key, run_id, submission, player_id)
     WHERE (
       SELECT true FROM board_records held WHERE held.board_id = offer.board_id
         AND held.sort_key < offer.sort_key AND held.submission < offer.submission
       ORDER BY held.sort_key DESC LIMIT 1) IS NULL
       AND (SELECT true FROM players WHERE id = offer.player_id FOR KEY SHARE)
     ORDER BY board_id, sort_key
     ON CONFLICT DO NOTHING`,
    [
      placings.map(({ board }) => boardId(board)),
      placings.map(({ sortKey }) => sortKey),
      placings.map(({ run }) => run.id),
      placings.map(({ run }) => run.submission),
      placings.map(({ run }) => run.playerId),
    ],
  );
}

/** Removes all of a player's records. `restoreRecords` then fills the gaps. */
export function dropRecords(tx: Queryable, playerId: string): Promise<void> {
  return drop(tx, 'SELECT board_id, sort_key FROM board_records WHERE player_id = $1', [playerId]);
}

/** Removes those of a player's records that are at these positions. */
export function dropRecordsAt(
  tx: Queryable,
  playerId: string,
  positions: BoardPosition[],
): Promise<void> {
  return drop(
    tx,
    `SELECT board_id, sort_key FROM unnest($2::bigint[], $3::bytea[]) AS place (board_id, sort_key)
     WHERE (SELECT player_id FROM board_records held
            WHERE held.board_id = place.board_id AND held.sort_key = place.sort_key) = $1`,
    [playerId, positions.map(({ boardId }) => boardId), positions.map(({ sortKey }) => sortKey)],
  );
}

async function drop(tx: Queryable, unwanted: string, parameters: unknown[]): Promise<void> {
  // A board is locked before its records, as in `restoreRecords`, or each could wait for the other.
  await tx.query(
    `WITH unwanted AS MATERIALIZED (${unwanted}), stale AS (
       UPDATE boards SET records_stale = true, records_queued_at = NULL, records_submission = NULL
       WHERE id = ANY(ARRAY(
         SELECT id FROM boards WHERE id = ANY(ARRAY(SELECT board_id FROM unwanted))
         ORDER BY id FOR UPDATE))
       RETURNING id)
     DELETE FROM board_records WHERE board_id = ANY(ARRAY(TABLE stale)) AND player_id = $1
       AND (board_id, sort_key) IN (TABLE unwanted)`,
    parameters,
  );
}

/**
 * Finds the runs that a removed record had kept from being records. It reads all of a board's runs, a batch at
 * a time, which is why a worker does it and not the request that removed the record. Returns the
 * boards' ids.
 */
export async function restoreRecords(database: DataSource): Promise<number[]> {
  const stale = await rowsOf<{ id: number }>(
    database,
    `SELECT id FROM boards WHERE records_stale ORDER BY id LIMIT ${BOARDS_PER_SWEEP_MAX}`,
  );
  for (const { id } of stale) {
    let more = true;
    while (more) more = await database.transaction((tx) => continueSearch(tx, id));
  }
  return stale.map(({ id }) => id);
}

/** Searches the board's next batch of runs. False when it has no more. */
async function continueSearch(tx: Queryable, id: number): Promise<boolean> {
  await lockRemovals(tx);
  const [progress] = await rowsOf<SearchProgress>(
    tx,
    `SELECT records_queued_at AS "queuedAt", records_submission AS submission FROM boards
     WHERE id = $1 AND records_stale FOR UPDATE`,
    [id],
  );
  if (!progress) return false;
  const board = boardWithId(id, await scheduleOf(tx));
  const last = isChapterBoard(board) ? await findRecords(tx, board, progress) : undefined;
  await tx.query(
    'UPDATE boards SET records_stale = $2, records_queued_at = $3, records_submission = $4 WHERE id = $1',
    [id, last !== undefined, last?.queuedAt, last?.submission],
  );
  return last !== undefined;
}

/** Stores the records among one batch of runs. Returns its last run if there may be more. */
async function findRecords(
  tx: Queryable,
  board: ChapterBoard,
  after: SearchProgress,
): Promise<SearchProgress | undefined> {
  type Found = Placing['run'] & { queuedAt: Date; submission: number; sortKey: Buffer | null };
  const runs = await rowsOf<Found>(
    tx,
    `SELECT id, player_id AS "playerId", queued_at AS "queuedAt", submission,
       CASE WHEN status = 'VERIFIED'
         AND (SELECT bot = $7 AND banned_at IS NULL FROM players WHERE id = player_id)
       THEN ${board.kind === 'SCORE' ? 'score_key' : 'clear_time_key'} END AS "sortKey"
     FROM (
       SELECT * FROM runs
       WHERE ruleset = $1 AND mode = $2 AND chapter = $3 AND score_key IS NOT NULL
         AND (queued_at, submission) > ($4, $5) AND queued_at >= $4 AND queued_at < $6
       ORDER BY queued_at, submission LIMIT ${RUNS_PER_RECORD_SEARCH}) batch`,
    [
      board.ruleset,
      board.mode,
      board.chapter,
      after.queuedAt ?? board.period.startsAt ?? '-infinity',
      after.submission ?? 0,
      board.period.endsAt ?? 'infinity',
      board.league === 'BOT',
    ],
  );
  const placings = runs
    .toSorted((a, b) => a.submission - b.submission)
    .flatMap(({ sortKey, ...run }) => (sortKey ? { board, run, sortKey } : []));
  await offerRecords(tx, successiveBests(placings));
  return runs[RUNS_PER_RECORD_SEARCH - 1];
}
