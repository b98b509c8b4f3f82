import type { DataSource } from 'typeorm';
import { lockRemovals } from '../database/locks.js';
import { rowsOf, type Queryable } from '@chaosforge/platform';
import { lockPlayer } from '../players/player.entity.js';
import { boardId, commandersBoard, leagueOf, placingsOf, type RankedRun } from './board.js';
import { commanderPlacings, writeEntries, type Entrant } from './entries.js';
import {
  dropRecords,
  dropRecordsAt,
  offerRecords,
  successiveBests,
  type Place,
} from './records.js';
import { scheduleOf } from './seasons.js';

/*
 * Mending a player's entries after a run or the player has changed. Whatever no longer stands goes
 * at once. Their runs are then entered again in batches: the first here, and the rest by a worker.
 * The caller holds the removal lock and the player's, and after its commit announces the boards that it is given.
 */

const RUNS_PER_REBUILD = 500;

const RANKED_RUN = `id, player_id AS "playerId", ruleset, mode, chapter, queued_at AS "queuedAt",
  submission, score_key AS "scoreKey", clear_time_key AS "clearTimeKey",
  status = 'VERIFIED' AS verified`;

type StoredRun = RankedRun & { verified: boolean | null };

const COMMANDERS_BOARDS = (['HUMAN', 'BOT'] as const).map((league) =>
  boardId(commandersBoard(league)),
);

/** Works a player's entries out afresh from their verified runs, whatever was there before. */
export async function rebuildEntries(tx: Queryable, player: Entrant): Promise<number[]> {
  if (player.bannedAt) return leaveBoards(tx, player.id);
  return [
    ...(await dropPlaces(tx, player.id, await fallenPlaces(tx, player))),
    ...(await enterAsCommander(tx, player)),
    ...(await enterRunsAfter(tx, player, 0)),
  ];
}

/** Takes a run that has just been disqualified off its boards, and lets the next-best step in. */
export async function withdrawRun(
  tx: Queryable,
  player: Entrant,
  run: RankedRun,
): Promise<number[]> {
  if (player.bannedAt) return [];
  const places = placingsOf(run, leagueOf(player), await scheduleOf(tx)).map(
    ({ board, sortKey }) => ({ boardId: boardId(board), sortKey }),
  );
  const left = await dropPlaces(tx, player.id, places);
  return [
    ...left,
    ...(await enterAsCommander(tx, player)),
    ...(left.length > 0 ? await enterRunsAfter(tx, player, 0) : []),
  ];
}

/** Does one batch of a rebuild that was too long for its request. Null if none is waiting. */
export async function continueRebuilds(database: DataSource): Promise<number[] | null> {
  const [waiting] = await rowsOf<{ id: string }>(
    database,
    'SELECT player_id AS id FROM entry_rebuilds ORDER BY submission LIMIT 1',
  );
  if (!waiting) return null;
  return database.transaction(async (tx) => {
    await lockRemovals(tx);
    const player = await lockPlayer(tx, waiting.id);
    const [place] = await rowsOf<{ submission: number }>(
      tx,
      'SELECT submission FROM entry_rebuilds WHERE player_id = $1',
      [waiting.id],
    );
    return player && place ? enterRunsAfter(tx, player, place.submission) : [];
  });
}

async function leaveBoards(tx: Queryable, playerId: string): Promise<number[]> {
  await tx.query('DELETE FROM entry_rebuilds WHERE player_id = $1', [playerId]);
  await dropRecords(tx, playerId);
  const left = await rowsOf<{ id: number }>(
    tx,
    'DELETE FROM board_entries WHERE player_id = $1 RETURNING board_id AS id',
    [playerId],
  );
  return left.map(({ id }) => id);
}

/** The player's entries and records that their runs do not bear out. */
async function fallenPlaces(tx: Queryable, player: Entrant): Promise<Place[]> {
  const held = await rowsOf<Place & StoredRun>(
    tx,
    `SELECT board_id AS "boardId", sort_key AS "sortKey", run.* FROM (
       SELECT board_id, sort_key, run_id FROM board_entries WHERE player_id = $1
       UNION SELECT board_id, sort_key, run_id FROM board_records WHERE player_id = $1) held
     LEFT JOIN LATERAL (SELECT ${RANKED_RUN} FROM runs WHERE id = run_id LIMIT 1) run ON true
     WHERE board_id <> ALL($2)`,
    [player.id, COMMANDERS_BOARDS],
  );
  const schedule = await scheduleOf(tx);
  const stands = (place: Place & StoredRun): boolean =>
    place.verified === true &&
    place.playerId === player.id &&
    placingsOf(place, leagueOf(player), schedule).some(
      ({ board, sortKey }) => boardId(board) === place.boardId && sortKey.equals(place.sortKey),
    );
  return held.filter((place) => !stands(place));
}

async function dropPlaces(tx: Queryable, playerId: string, places: Place[]): Promise<number[]> {
  if (places.length === 0) return [];
  await dropRecordsAt(tx, playerId, places);
  const left = await rowsOf<{ id: number }>(
    tx,
    `DELETE FROM board_entries WHERE player_id = $1 AND board_id = ANY($2)
       AND (board_id, sort_key) IN (SELECT * FROM unnest($2::bigint[], $3::bytea[]))
     RETURNING board_id AS id`,
    [playerId, places.map(({ boardId }) => boardId), places.map(({ sortKey }) => sortKey)],
  );
  return left.map(({ id }) => id);
}

async function enterAsCommander(tx: Queryable, player: Entrant): Promise<number[]> {
  const placings = await commanderPlacings(tx, player);
  const others = COMMANDERS_BOARDS.filter((id) => !placings.some((p) => boardId(p.board) === id));
  const left = await rowsOf<{ id: number }>(
    tx,
    'DELETE FROM board_entries WHERE player_id = $1 AND board_id = ANY($2) RETURNING board_id AS id',
    [player.id, others],
  );
  return [...left.map(({ id }) => id), ...(await writeEntries(tx, player.id, placings, 'always'))];
}

/** Enters one batch of the player's runs, and leaves a note for the worker if there may be more. */
async function enterRunsAfter(tx: Queryable, player: Entrant, after: number): Promise<number[]> {
  const runs = await rowsOf<StoredRun>(
    tx,
    `SELECT ${RANKED_RUN} FROM runs WHERE player_id = $1 AND submission > $2
     ORDER BY submission LIMIT ${RUNS_PER_REBUILD}`,
    [player.id, after],
  );
  const last = runs[RUNS_PER_REBUILD - 1];
  await (last
    ? tx.query(
        `INSERT INTO entry_rebuilds VALUES ($1, $2)
         ON CONFLICT (player_id) DO UPDATE SET submission = $2`,
        [player.id, last.submission],
      )
    : tx.query('DELETE FROM entry_rebuilds WHERE player_id = $1', [player.id]));

  const schedule = await scheduleOf(tx);
  const improvements = successiveBests(
    runs.flatMap((run) => (run.verified ? placingsOf(run, leagueOf(player), schedule) : [])),
  );
  const bests = new Map(improvements.map((placing) => [boardId(placing.board), placing]));
  const changed = await writeEntries(tx, player.id, [...bests.values()], 'if-better');
  await offerRecords(tx, improvements);
  return changed;
}
