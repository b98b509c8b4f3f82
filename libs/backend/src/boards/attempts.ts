import { rowsOf, type Queryable } from '../database/sql.js';
import type { Board } from './board.js';

/** How many runs each player has ended for each board. For the commanders' board, all of them. */
export async function attemptsOf(
  db: Queryable,
  wanted: readonly { board: Board; playerId: string }[],
): Promise<number[]> {
  const scopes = wanted.map(({ board, playerId }) => ({
    player: playerId,
    starts: board.period.startsAt ?? '-infinity',
    ends: board.period.endsAt ?? 'infinity',
    ...(board.kind !== 'MERIT' && {
      ruleset: board.ruleset,
      mode: board.mode,
      chapter: board.chapter,
    }),
  }));
  const rows = await rowsOf<{ attempts: number }>(
    db,
    `SELECT CASE WHEN scope.mode IS NULL
       THEN (SELECT count(*) FROM runs WHERE player_id = player AND submission IS NOT NULL)
       ELSE (SELECT count(*) FROM runs WHERE player_id = player AND ruleset = scope.ruleset
             AND mode = scope.mode AND chapter = scope.chapter
             AND queued_at >= starts AND queued_at < ends)
       END AS attempts
     FROM ROWS FROM (json_to_recordset($1) AS (
         player uuid, starts timestamptz, ends timestamptz, ruleset int, mode text, chapter smallint))
       WITH ORDINALITY AS scope
     ORDER BY ordinality`,
    [JSON.stringify(scopes)],
  );
  return rows.map(({ attempts }) => attempts);
}
