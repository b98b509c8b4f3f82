import { MODES, RANKED_MODES } from '@chaosforge/engine';
import { later, MINUTE_MS, rowsOf, type Queryable } from '@chaosforge/platform';
import type { Badge } from './board.entities.js';
import { boardId, boardWithId, isChapterBoard, type ChapterBoard } from './board.js';
import { alignSeasonBoards, scheduleOf } from './seasons.js';

const BADGE_RANK_MAX = 100;
const BADGE_TIERS = [1, 10, BADGE_RANK_MAX];

// Such a run counts for its day even if it is queued later, so its boards wait for it.
const MODES_THAT_END_WITH_THE_DAY = RANKED_MODES.filter(
  (mode) => MODES[mode].expires === 'atDayEnd',
);

// A run submitted just before its period ended may not have been committed yet.
export const CLOSING_DELAY_MS = MINUTE_MS;

/** Whether a rank is in the top 1, 10 or 100. */
export function badgeTier(rank: number): number {
  return BADGE_TIERS.find((tier) => rank <= tier) ?? BADGE_RANK_MAX;
}

/**
 * Closes each board whose period is over and has no run left to verify, and gives its badges.
 * Returns the boards' ids.
 */
export async function closePeriods(db: Queryable, now: Date): Promise<number[]> {
  await alignSeasonBoards(db);
  const due = await rowsOf<{ id: number }>(
    db,
    'SELECT id FROM boards WHERE closed_at IS NULL AND ends_at <= $1 ORDER BY id',
    [later(now, -CLOSING_DELAY_MS)],
  );
  if (due.length === 0) return [];
  const schedule = await scheduleOf(db);
  const closed: number[] = [];
  for (const { id } of due) {
    const board = boardWithId(id, schedule);
    if (isChapterBoard(board) && (await closeBoard(db, board, now))) closed.push(id);
  }
  return closed;
}

/**
 * It is one statement, so a board closes once however many workers try. A badge is permanent,
 * so the board also waits for its `FAILED` runs, any of which may yet win it, and for the entries
 * that are being rebuilt.
 */
async function closeBoard(db: Queryable, board: ChapterBoard, now: Date): Promise<boolean> {
  const closed = await rowsOf(
    db,
    `WITH closed AS (
       UPDATE boards SET closed_at = $2 WHERE id = (
         SELECT id FROM boards WHERE id = $1 AND closed_at IS NULL
           AND NOT EXISTS (SELECT FROM entry_rebuilds)
           AND NOT EXISTS (SELECT FROM runs WHERE status = 'QUEUED' AND queued_at < ends_at)
           AND NOT EXISTS (
             SELECT FROM runs WHERE status = 'PLAYING' AND mode = ANY($9) AND expires_at <= ends_at)
           AND NOT EXISTS (
             SELECT FROM runs
             WHERE status = 'FAILED' AND (ruleset, mode, chapter) = ($4, $5, $6)
               AND queued_at >= $8 AND queued_at < ends_at
               AND (SELECT bot = $7 AND banned_at IS NULL FROM players WHERE id = player_id)
             OFFSET 0)
         FOR UPDATE SKIP LOCKED)
       RETURNING id
     ), awarded AS (
       INSERT INTO badges (player_id, board_id, run_id, rank, awarded_at)
       SELECT player_id, id, run_id, row_number() OVER (ORDER BY sort_key), $2
       FROM closed, (
         SELECT player_id, run_id, sort_key FROM board_entries WHERE board_id = $1
         ORDER BY sort_key LIMIT $3) top
       WHERE EXISTS (SELECT FROM players WHERE id = player_id FOR KEY SHARE))
     SELECT id FROM closed`,
    [
      boardId(board),
      now,
      BADGE_RANK_MAX,
      board.ruleset,
      board.mode,
      board.chapter,
      board.league === 'BOT',
      board.period.startsAt,
      MODES_THAT_END_WITH_THE_DAY,
    ],
  );
  return closed.length > 0;
}

/**
 * Up to `count` badges of each player, newest first. A badge shows only while the run that won it
 * still stands on its board.
 */
export function badgesOf(
  db: Queryable,
  playerIds: readonly string[],
  count: number,
): Promise<Badge[]> {
  return rowsOf(
    db,
    `SELECT player_id AS "playerId", board_id AS "boardId", run_id AS "runId", rank,
       awarded_at AS "awardedAt"
     FROM unnest($1::uuid[]) player, LATERAL (
       SELECT * FROM badges JOIN board_entries USING (player_id, board_id, run_id)
       WHERE player_id = player ORDER BY awarded_at DESC, rank, board_id LIMIT $2) held
     ORDER BY awarded_at DESC, rank, board_id`,
    [playerIds, count],
  );
}
