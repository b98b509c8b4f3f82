import { rowsOf, type Queryable } from '@chaosforge/platform';
import type { Board } from './board.js';
import { dayAt } from './period.js';

const totalBefore = (day: string): string => `coalesce((
  SELECT total FROM attempt_totals WHERE player_id = player AND scope = counted AND day < ${day}
  ORDER BY day DESC LIMIT 1), 0)`;

/**
 * How many runs each player has ended for each board. For the commanders' board, all of them. A
 * trigger keeps running totals by day, so a count is the difference of two rows.
 */
export async function attemptsOf(
  db: Queryable,
  wanted: readonly { board: Board; playerId: string }[],
): Promise<number[]> {
  const boards = wanted.map(({ board }) => board);
  const rows = await rowsOf<{ attempts: number }>(
    db,
    `SELECT ${totalBefore('ends')} - ${totalBefore('starts')} AS attempts
     FROM unnest($1::uuid[], $2::text[], $3::date[], $4::date[])
       WITH ORDINALITY AS wanted (player, counted, starts, ends, place)
     ORDER BY place`,
    [
      wanted.map(({ playerId }) => playerId),
      boards.map(scopeOf),
      boards.map(({ period: { startsAt } }) => (startsAt ? dayAt(startsAt).key : '-infinity')),
      boards.map(({ period: { endsAt } }) => (endsAt ? dayAt(endsAt).key : 'infinity')),
    ],
  );
  return rows.map(({ attempts }) => attempts);
}

function scopeOf(board: Board): string {
  return board.kind === 'MERIT' ? '' : `${board.ruleset} ${board.mode} ${board.chapter}`;
}
