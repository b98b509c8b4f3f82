import { rowsOf } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';

export interface PastRace {
  raceId: string;
  racerId: string;
  submission: number;
}

/** Finds races to list. `RaceStore` reads them. */
@Injectable()
export class RaceLists {
  constructor(private readonly database: DataSource) {}

  /** The races that a player has run, newest first, from before a submission. */
  runBy(playerId: string, before: number, size: number): Promise<PastRace[]> {
    return rowsOf(
      this.database,
      `SELECT race_id AS "raceId", id AS "racerId", submission FROM runs
       WHERE player_id = $1 AND race_id IS NOT NULL AND submission < $2
       ORDER BY submission DESC LIMIT $3`,
      [playerId, before, size],
    );
  }

  /** Newest first, from before a race: all of them, or only those that have not ended. */
  async newest(open: boolean, beforeId: string | null, size: number): Promise<string[]> {
    // The OFFSET keeps the planner on the index of deadlines, which holds only the open ones.
    const races = open
      ? '(SELECT id, created_at FROM races WHERE deadline IS NOT NULL OFFSET 0) open'
      : 'races';
    const rows = await rowsOf<{ id: string }>(
      this.database,
      `SELECT id FROM ${races} WHERE (created_at, id) <
         (coalesce((SELECT created_at FROM races WHERE id = $1), 'infinity'), $1)
       ORDER BY created_at DESC, id DESC LIMIT $2`,
      [beforeId, size],
    );
    return rows.map(({ id }) => id);
  }

  async racerWithId(id: string): Promise<{ raceId: string; playerId: string } | undefined> {
    const statement =
      'SELECT race_id AS "raceId", player_id AS "playerId" FROM racers WHERE id = $1';
    return (await rowsOf<{ raceId: string; playerId: string }>(this.database, statement, [id]))[0];
  }
}
