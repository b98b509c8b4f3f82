import { rowsOf, type Queryable } from '@chaosforge/platform';
import type { Player } from '../players/player.entity.js';
import {
  boardId,
  commandersBoard,
  leagueOf,
  placingsOf,
  type Placing,
  type RankedRun,
} from './board.js';
import { offerRecords } from './records.js';
import { scheduleOf } from './seasons.js';
import { meritKey } from './sort-key.js';

/*
 * Writing board entries. The caller holds the player's lock, and after its commit announces the
 * boards whose ids are returned.
 */

export type Entrant = Pick<Player, 'id' | 'bot' | 'bannedAt'>;

/** Enters a run that has just been verified and paid, or restored, wherever it beats the player's best. */
export async function enterRun(tx: Queryable, player: Entrant, run: RankedRun): Promise<number[]> {
  if (player.bannedAt) return [];
  const placings = placingsOf(run, leagueOf(player), await scheduleOf(tx));
  const changed = await writeEntries(
    tx,
    player.id,
    [...placings, ...(await commanderPlacings(tx, player))],
    'if-better',
  );
  await offerRecords(tx, placings);
  return changed;
}

/** The open boards that a player is on. Closed ones are left out, as nobody watches them live. */
export async function boardIdsOf(db: Queryable, playerId: string): Promise<number[]> {
  const rows = await rowsOf<{ id: number }>(
    db,
    `SELECT id FROM boards WHERE closed_at IS NULL
       AND (SELECT true FROM board_entries WHERE player_id = $1 AND board_id = id) ORDER BY id`,
    [playerId],
  );
  return rows.map(({ id }) => id);
}

/** The player's place among the commanders, or none before their first merit. */
export async function commanderPlacings(tx: Queryable, player: Entrant): Promise<Placing[]> {
  const rows = await rowsOf<Placing['run'] & { submission: number; meritXp: number }>(
    tx,
    `SELECT run.id, run.player_id AS "playerId", run.submission, player.merit_xp AS "meritXp"
     FROM runs run JOIN players player ON player.id = run.player_id
     WHERE run.player_id = $1 AND run.status = 'VERIFIED' AND (run.rewards->'meritXp')::int > 0
     ORDER BY run.submission DESC LIMIT 1`,
    [player.id],
  );
  return rows.map((run) => ({
    board: commandersBoard(leagueOf(player)),
    run,
    sortKey: meritKey(run.meritXp, run.submission),
  }));
}

export async function writeEntries(
  tx: Queryable,
  playerId: string,
  placings: readonly Placing[],
  replace: 'if-better' | 'always',
): Promise<number[]> {
  if (placings.length === 0) return [];
  // New boards are made in order of id, so that two writers cannot wait for each other.
  const rows = await rowsOf<{ id: number }>(
    tx,
    `WITH placing_rows AS (
       SELECT * FROM unnest($2::bigint[], $3::text[], $4::timestamptz[], $5::uuid[], $6::bytea[])
         AS given (board_id, period_kind, ends_at, run_id, sort_key)
     ), new_boards AS (
       INSERT INTO boards (id, period_kind, ends_at)
       SELECT board_id, period_kind, ends_at FROM placing_rows
       WHERE (SELECT id FROM boards WHERE id = board_id) IS NULL ORDER BY board_id
       ON CONFLICT DO NOTHING)
     INSERT INTO board_entries AS entry (board_id, player_id, run_id, sort_key)
     SELECT board_id, $1, run_id, sort_key FROM placing_rows
     ON CONFLICT (player_id, board_id) DO UPDATE
       SET run_id = excluded.run_id, sort_key = excluded.sort_key
       WHERE excluded.sort_key ${replace === 'always' ? '<>' : '<'} entry.sort_key
     RETURNING board_id AS id`,
    [
      playerId,
      placings.map(({ board }) => boardId(board)),
      placings.map(({ board }) => board.period.kind),
      placings.map(({ board }) => board.period.endsAt),
      placings.map(({ run }) => run.id),
      placings.map(({ sortKey }) => sortKey),
    ],
  );
  return rows.map(({ id }) => id);
}
