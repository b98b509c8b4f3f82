import { later, MINUTE_MS } from '../clock.js';
import { rowsOf, type Queryable } from '../database/sql.js';
import type { Badge } from './badge.entity.js';
import { alignSeasonBoards } from './seasons.js';

const BADGE_RANK_MAX = 100;
const BADGE_TIERS = [1, 10, BADGE_RANK_MAX];

// Covers a submission that read the clock in time and has yet to commit, and clocks that differ.
export const CLOSING_DELAY_MS = MINUTE_MS;

/** Whether a rank is in the top 1, 10 or 100. */
export function badgeTier(rank: number): number {
  return BADGE_TIERS.find((tier) => rank <= tier) ?? BADGE_RANK_MAX;
}

/**
 * Closes each board whose period is over and has no run left to verify, and gives its badges.
 * Closing is one statement, so a board closes once however many workers try. Returns the boards' ids.
 */
export async function closePeriods(db: Queryable, now: Date): Promise<number[]> {
  await alignSeasonBoards(db);
  const closed = await rowsOf<{ id: number }>(
    db,
    `WITH closed AS (
       UPDATE boards SET closed_at = $1 WHERE id IN (
         SELECT id FROM boards WHERE closed_at IS NULL AND ends_at <= $2
           AND NOT EXISTS (SELECT FROM runs WHERE status = 'QUEUED' AND queued_at < ends_at)
           AND NOT EXISTS (
             SELECT FROM runs WHERE status = 'PLAYING' AND day IS NOT NULL AND expires_at <= ends_at)
         FOR UPDATE SKIP LOCKED)
       RETURNING id
     ), awarded AS (
       INSERT INTO badges (player_id, board_id, run_id, rank, awarded_at)
       SELECT player_id, id, run_id, row_number() OVER (PARTITION BY id ORDER BY sort_key), $1
       FROM closed, LATERAL (
         SELECT * FROM board_entries WHERE board_id = id ORDER BY sort_key LIMIT $3) top)
     SELECT id FROM closed`,
    [now, later(now, -CLOSING_DELAY_MS), BADGE_RANK_MAX],
  );
  return closed.map(({ id }) => id);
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
