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

/** The widest ranges and the deltas add up to it, more cheaply than a rank. A new board has no ranges. */
const BOARD_SIZE = `coalesce(
  (SELECT sum(size) FROM board_ranges WHERE board_id = board AND level = 3)
    + (SELECT coalesce(sum(delta), 0) FROM board_deltas WHERE board_id = board),
  entries_before(board, '\\xff'))`;

type Details = Omit<DetailedEntry, 'boardId' | 'total' | 'rank' | 'sortKey'>;

// prettier-ignore
const DETAILS: Record<keyof Details, string> = {
  playerId: 'player_id', name: 'name', meritXp: 'merit_xp', looks: 'looks',
  runId: 'run_id', status: 'status', sealed: 'sealed', raceId: 'race_id', ruleset: 'ruleset',
  chapter: 'chapter', ticket: 'ticket', lineup: 'lineup', result: 'result',
  attempts: attemptsBy('near.player_id'),
};
const DETAIL_NAMES = Object.keys(DETAILS) as (keyof Details)[];

// Told only of `radius`, PostgreSQL would plan for a tenth of the board. `LIMIT 1` forces a look-up by key.
const PLACES = `
  WITH mine AS MATERIALIZED (
    SELECT place, radius, counted, starts, ends, board_id AS board, sort_key AS key,
      entries_before(board_id, sort_key) AS ahead
    FROM ${batchOf('bigint', 'uuid', 'int', 'text', 'date', 'date')}
        WITH ORDINALITY AS wanted (board_id, player_id, radius, counted, starts, ends, place)
      JOIN board_entries USING (board_id, player_id)
  ), totals AS MATERIALIZED (SELECT board, ${BOARD_SIZE} AS total FROM mine GROUP BY board)
  SELECT place, board AS "boardId", total, greatest(ahead - radius, 0) + 1 AS "firstRank", entries.*
  FROM mine JOIN totals USING (board), LATERAL (
    SELECT json_agg(encode(sort_key, 'hex')) AS "hexKeys",
      ${DETAIL_NAMES.map((name) => `json_agg(${DETAILS[name]}) AS "${name}"`).join(', ')}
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
        FROM runs WHERE id = near.run_id LIMIT 1) run ON true) entries`;

/** A place is one row, with a list for each column. That costs both ends less than a row for each entry. */
interface PlaceRow
  extends Pick<DetailedEntry, 'boardId' | 'total'>, Record<keyof Details, unknown[]> {
  place: number;
  firstRank: number;
  hexKeys: string[];
}

function entriesIn(row: PlaceRow): DetailedEntry[] {
  const { boardId, total, firstRank, hexKeys } = row;
  return hexKeys.toSorted().map((hexKey, step) => {
    const entry: Partial<Record<keyof DetailedEntry, unknown>> = {
      boardId,
      total,
      rank: firstRank + step,
      sortKey: Buffer.from(hexKey, 'hex'),
    };
    const index = hexKeys.indexOf(hexKey);
    for (const name of DETAIL_NAMES) entry[name] = row[name][index];
    return entry as DetailedEntry;
  });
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
