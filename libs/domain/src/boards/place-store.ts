import { batchOf, rowsOf } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Player } from '../players/player.entity.js';
import type { Run } from '../runs/run.entity.js';
import { attemptBounds, attemptsBy } from './attempts.js';
import { boardId, type Board } from './board.js';
import type { RankedEntry } from './rank-store.js';

/** An entry, with what a board's row shows of its player and its run. */
export interface DetailedEntry
  extends
    RankedEntry,
    Pick<Player, 'name' | 'meritXp' | 'looks'>,
    Pick<
      Run,
      'status' | 'sealed' | 'raceId' | 'ruleset' | 'chapter' | 'ticket' | 'lineup' | 'result'
    > {
  attempts: number;
}

export interface Place {
  board: Board;
  playerId: string;
  /** How many entries on each side of the player's. */
  radius: number;
}

export const RADIUS_MAX = 49;

// Told only of `radius`, PostgreSQL would plan for a tenth of the board. `LIMIT 1` forces a look-up by key.
const PLACES = `
  WITH mine AS MATERIALIZED (
    SELECT place, radius, counted, starts, ends, board_id AS board, sort_key AS key,
      entries_before(board_id, sort_key) AS ahead
    FROM ${batchOf('bigint', 'uuid', 'int', 'text', 'date', 'date')}
        WITH ORDINALITY AS wanted (board_id, player_id, radius, counted, starts, ends, place)
      JOIN board_entries USING (board_id, player_id)
  ), totals AS MATERIALIZED (
    SELECT board, entries_before(board, '\\xff') AS total FROM mine GROUP BY board)
  SELECT place, board AS "boardId", total, ahead, radius, (
    SELECT json_agg(json_build_array(
      encode(sort_key, 'hex'), ${attemptsBy('near.player_id')},
      player_id, name, merit_xp, looks,
      run_id, status, sealed, race_id, ruleset, chapter, ticket, lineup, result))
    FROM (
        (SELECT * FROM (
           SELECT * FROM board_entries WHERE board_id = board AND sort_key < key
           ORDER BY sort_key DESC LIMIT ${RADIUS_MAX}) above LIMIT radius)
        UNION ALL
        (SELECT * FROM (
           SELECT * FROM board_entries WHERE board_id = board AND sort_key >= key
           ORDER BY sort_key LIMIT ${RADIUS_MAX + 1}) below LIMIT radius + 1)) near
      LEFT JOIN LATERAL (
        SELECT name, merit_xp, looks FROM players WHERE id = near.player_id LIMIT 1) player ON true
      LEFT JOIN LATERAL (
        SELECT status, sealed, race_id, ruleset, chapter, ticket, lineup, result
        FROM runs WHERE id = near.run_id LIMIT 1) run ON true) AS entries
  FROM mine JOIN totals USING (board)`;

type Columns<Names extends (keyof DetailedEntry)[]> = {
  [I in keyof Names]: DetailedEntry[Names[I]];
};

/** A place's entries come as one JSON value, which takes half as long to read as a row for each. */
interface PlaceRow extends Pick<DetailedEntry, 'boardId' | 'total'> {
  place: number;
  /** How many entries rank before the player's. */
  ahead: number;
  radius: number;
  // prettier-ignore
  entries: [
    hexKey: string, attempts: number,
    ...player: Columns<['playerId', 'name', 'meritXp', 'looks']>,
    ...run: Columns<['runId', 'status', 'sealed', 'raceId', 'ruleset', 'chapter', 'ticket', 'lineup', 'result']>,
  ][];
}

function entriesIn({ boardId, total, ahead, radius, entries }: PlaceRow): DetailedEntry[] {
  const firstRank = Math.max(0, ahead - radius) + 1;
  // prettier-ignore
  return entries
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([
      hexKey, attempts,
      playerId, name, meritXp, looks,
      runId, status, sealed, raceId, ruleset, chapter, ticket, lineup, result,
    ], index) => ({
      boardId, total, rank: firstRank + index, sortKey: Buffer.from(hexKey, 'hex'), attempts,
      playerId, name, meritXp, looks,
      runId, status, sealed, raceId, ruleset, chapter, ticket, lineup, result,
    }));
}

/**
 * Reads players' own places on boards. No two players share those, so each must be cheap: one statement
 * gives the entries, their ranks and the few columns that their rows show.
 */
@Injectable()
export class PlaceStore {
  constructor(private readonly database: DataSource) {}

  /** For each place, the player's entry and its neighbours, in order. None if the player has no entry. */
  async entriesAround(wanted: readonly Place[]): Promise<DetailedEntry[][]> {
    // A page asks for a player's entry and for its neighbours, and the second holds the first.
    const widest = new Map<string, Place>();
    const keys = wanted.map((place) => {
      const key = `${boardId(place.board)} ${place.playerId}`;
      if (place.radius > (widest.get(key)?.radius ?? -1)) widest.set(key, place);
      return key;
    });
    const found = await this.read([...widest.values()]);
    const byKey = new Map([...widest.keys()].map((key, index) => [key, found[index]]));
    return wanted.map(({ playerId, radius }, index) => {
      const entries = byKey.get(keys[index] ?? '') ?? [];
      const own = entries.findIndex((entry) => entry.playerId === playerId);
      return entries.slice(Math.max(0, own - radius), own + radius + 1);
    });
  }

  private async read(places: readonly Place[]): Promise<DetailedEntry[][]> {
    const boards = places.map(({ board }) => board);
    const rows = await rowsOf<PlaceRow>(this.database, PLACES, [
      boards.map(boardId),
      places.map(({ playerId }) => playerId),
      places.map(({ radius }) => radius),
      ...attemptBounds(boards),
    ]);
    const found = places.map((): DetailedEntry[] => []);
    for (const row of rows) found[row.place - 1] = entriesIn(row);
    return found;
  }
}
