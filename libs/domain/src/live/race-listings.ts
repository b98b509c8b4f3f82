import { rowsOf } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';

/** A list looks at no more races than this, so it can be short where most rooms are unlisted. */
const RACES_COMPARED_MAX = 200;

const COLUMNS = 'id, kind, code, listed, status, created_at, ended_at';

/** A race leads to the next of its room, so a room that has since been unlisted hides them all. */
const IS_PUBLIC = `(kind = 'QUICK' OR listed AND (
  SELECT listed FROM races latest WHERE latest.code = race.code AND latest.next_race_id IS NULL))`;

function hasNoPlayerWho(condition: string): string {
  return `(SELECT true FROM racers WHERE race_id = race.id
    AND (SELECT ${condition} FROM players WHERE id = player_id) LIMIT 1) IS NULL`;
}

/** Whoever finds a race can watch all of its racers, so one who is hidden keeps it from being found. */
const IS_ON_AIR = `status = 'RACING' AND ${IS_PUBLIC}
  AND ${hasNoPlayerWho('NOT watchable OR banned_at IS NOT NULL')}`;

/** The races that a stranger may come upon, by their ids. Any other is only for those with its link. */
@Injectable()
export class RaceListings {
  constructor(private readonly database: DataSource) {}

  /** Newest first. Every race that has not ended has a deadline, and a lobby's is far off. */
  live(count: number): Promise<string[]> {
    return this.ids(
      `(SELECT ${COLUMNS} FROM races WHERE deadline IS NOT NULL
        ORDER BY deadline LIMIT ${RACES_COMPARED_MAX}) race
       WHERE ${IS_ON_AIR} ORDER BY created_at DESC, id LIMIT $1`,
      count,
    );
  }

  /** The last to finish first. */
  recent(count: number): Promise<string[]> {
    return this.ids(
      `(SELECT ${COLUMNS} FROM races ORDER BY created_at DESC, id DESC LIMIT ${RACES_COMPARED_MAX}) race
       WHERE status = 'FINISHED' AND ${IS_PUBLIC} AND ${hasNoPlayerWho('banned_at IS NOT NULL')}
       ORDER BY ended_at DESC, id LIMIT $1`,
      count,
    );
  }

  async liveOf(playerId: string): Promise<string | undefined> {
    const seat = 'SELECT race_id FROM racers WHERE player_id = $1 AND seated';
    return (await this.ids(`races race WHERE id = (${seat}) AND ${IS_ON_AIR}`, playerId))[0];
  }

  private async ids(from: string, parameter: unknown): Promise<string[]> {
    const rows = await rowsOf<{ id: string }>(this.database, `SELECT id FROM ${from}`, [parameter]);
    return rows.map(({ id }) => id);
  }
}
