import type { DataSource } from 'typeorm';
import { rowsOf, type Queryable } from '../database/sql.js';
import { boardId, boardWithId, type Board, type Placing } from './board.js';
import { scheduleOf } from './seasons.js';

/*
 * The history of each board's first place. A run set a record if nothing submitted before it is
 * better. Runs settle in any order and writers take no lock on the board, so the table may hold
 * runs that only seemed to be records: reading leaves those out.
 */

export async function offerRecords(
  tx: Queryable,
  playerId: string,
  placings: readonly Placing[],
): Promise<void> {
  if (placings.length === 0) return;
  await tx.query(
    `INSERT INTO board_records (board_id, sort_key, run_id, submission, player_id)
     SELECT offer.*, $1 FROM unnest($2::bigint[], $3::bytea[], $4::uuid[], $5::bigint[])
       AS offer (board_id, sort_key, run_id, submission)
     WHERE NOT EXISTS (
       SELECT FROM board_records held WHERE held.board_id = offer.board_id
         AND held.sort_key < offer.sort_key AND held.submission < offer.submission)
     ON CONFLICT DO NOTHING`,
    [
      playerId,
      placings.map(({ board }) => boardId(board)),
      placings.map(({ sortKey }) => sortKey),
      placings.map(({ run }) => run.id),
      placings.map(({ run }) => run.submission),
    ],
  );
}

/** Removes a player's records, but for those given. `restoreRecords` then fills the gaps. */
export async function dropRecords(
  tx: Queryable,
  playerId: string,
  except: readonly Placing[],
): Promise<void> {
  const unwanted = `player_id = $1
    AND (board_id, run_id) NOT IN (SELECT * FROM unnest($2::bigint[], $3::uuid[]))`;
  // A board is locked before its records, as in `restoreRecords`, or each could wait for the other.
  await tx.query(
    `WITH stale AS (
       UPDATE boards SET records_stale = true WHERE id IN (
         SELECT id FROM boards WHERE id IN (SELECT board_id FROM board_records WHERE ${unwanted})
         ORDER BY id FOR UPDATE)
       RETURNING id)
     DELETE FROM board_records WHERE ${unwanted} AND board_id IN (SELECT id FROM stale)`,
    [playerId, except.map(({ board }) => boardId(board)), except.map(({ run }) => run.id)],
  );
}

/**
 * Finds the runs that a removed record had overshadowed. It reads all of a board's runs, which is
 * why a worker does it and not the request that removed the record. Returns the boards' ids.
 */
export async function restoreRecords(database: DataSource): Promise<number[]> {
  const stale = await rowsOf<{ id: number }>(database, 'SELECT id FROM boards WHERE records_stale');
  for (const { id } of stale) {
    await database.transaction(async (tx) => {
      await tx.query('UPDATE boards SET records_stale = false WHERE id = $1', [id]);
      await findRecords(tx, boardWithId(id, await scheduleOf(tx)));
    });
  }
  return stale.map(({ id }) => id);
}

async function findRecords(tx: Queryable, board: Board): Promise<void> {
  if (board.kind === 'MERIT') return;
  const key = board.kind === 'SCORE' ? 'score_key' : 'clear_time_key';
  await tx.query(
    `INSERT INTO board_records (board_id, sort_key, player_id, run_id, submission)
     SELECT $1, sort_key, player_id, id, submission FROM (
       SELECT ${key} AS sort_key, player_id, run.id, submission,
         min(submission) OVER (ORDER BY ${key}) AS earliest
       FROM runs run JOIN players player ON player.id = run.player_id
       WHERE ruleset = $2 AND mode = $3 AND chapter = $4 AND queued_at >= $5 AND queued_at < $6
         AND status = 'VERIFIED' AND score_key IS NOT NULL AND ${key} IS NOT NULL
         AND bot = $7 AND banned_at IS NULL
     ) ranked WHERE submission = earliest
     ON CONFLICT DO NOTHING`,
    [
      boardId(board),
      board.ruleset,
      board.mode,
      board.chapter,
      board.period.startsAt ?? '-infinity',
      board.period.endsAt ?? 'infinity',
      board.league === 'BOT',
    ],
  );
}

/** The board's records, newest first. */
export function recordsOf(
  db: Queryable,
  board: Board,
  count: number,
): Promise<{ runId: string; setAt: Date }[]> {
  return rowsOf(
    db,
    `SELECT run_id AS "runId", queued_at AS "setAt" FROM (
       SELECT run_id, queued_at, sort_key, record.submission,
         min(record.submission) OVER (ORDER BY sort_key) AS earliest
       FROM board_records record
         JOIN runs run ON run.id = record.run_id AND run.status = 'VERIFIED'
         JOIN players player ON player.id = record.player_id AND player.banned_at IS NULL
       WHERE board_id = $1
     ) offered WHERE submission = earliest ORDER BY sort_key LIMIT $2`,
    [boardId(board), count],
  );
}
