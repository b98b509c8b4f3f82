import { rowsOf, batched } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { badgesOf } from '../boards/badges.js';
import type { Badge } from '../boards/board.entities.js';
import { ON_ALL_TIME_BOARD } from '../boards/board.js';

interface HistoryPage {
  playerId: string;
  /** Only runs submitted before this one. */
  before: number;
  size: number;
}

/** The lists on a player's profile. */
@Injectable()
export class ProfileStore {
  constructor(private readonly database: DataSource) {}

  /** The ids of finished runs, newest first. */
  readonly history = batched(async (pages: readonly HistoryPage[]) => {
    const rows = await rowsOf<{ ids: string[] }>(
      this.database,
      `SELECT ARRAY(
         SELECT id FROM runs WHERE player_id = page.player AND submission < page.before
         ORDER BY submission DESC LIMIT page.size) AS ids
       FROM unnest($1::uuid[], $2::bigint[], $3::int[])
         WITH ORDINALITY AS page (player, before, size, place)
       ORDER BY place`,
      [
        pages.map(({ playerId }) => playerId),
        pages.map(({ before }) => before),
        pages.map(({ size }) => size),
      ],
    );
    return rows.map(({ ids }) => ids);
  });

  /** The ids of the all-time boards that a player is on. */
  readonly allTimeBoards = batched(async (playerIds: readonly string[]) => {
    const rows = await rowsOf<{ ids: string[] }>(
      this.database,
      `SELECT ARRAY(
         SELECT board_id FROM board_entries
         WHERE player_id = player AND ${ON_ALL_TIME_BOARD} ORDER BY board_id) AS ids
       FROM unnest($1::uuid[]) WITH ORDINALITY AS wanted (player, place) ORDER BY place`,
      [playerIds],
    );
    return rows.map(({ ids }) => ids.map(Number));
  });

  readonly badges = batched(
    async (wanted: readonly { playerId: string; size: number }[]): Promise<Badge[][]> => {
      const playerIds = [...new Set(wanted.map(({ playerId }) => playerId))];
      const sizeMax = Math.max(...wanted.map(({ size }) => size));
      const badges = await badgesOf(this.database, playerIds, sizeMax);
      return wanted.map(({ playerId, size }) =>
        badges.filter((badge) => badge.playerId === playerId).slice(0, size),
      );
    },
  );
}
