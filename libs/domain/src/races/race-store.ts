import { rowsOf, selectionOf, withKeys } from '@chaosforge/platform';
import { roomCodeOf } from '@chaosforge/replay';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { found } from '../refusals/index.js';
import { SECRET_OF_RACE, SECRET_OF_RACER, type PublicRace } from './public-race.js';
import { Race, Racer } from './race.entities.js';
import { raceIdOfSeat } from './seats.js';

/** Reads races, each with its racers as they stood at one moment. It reads nothing that is secret. */
@Injectable()
export class RaceStore {
  private readonly selectRaces: string;

  constructor(private readonly database: DataSource) {
    const allBut = (entity: typeof Race | typeof Racer, secret: readonly string[]): string => {
      const names = database.getMetadata(entity).columns.map(({ propertyName }) => propertyName);
      const shown = names.filter((name) => !secret.includes(name));
      return selectionOf<Record<string, unknown>>(database, entity, shown);
    };
    this.selectRaces = `SELECT ${allBut(Race, SECRET_OF_RACE)}, (
        SELECT coalesce(json_agg(racer ORDER BY seat), '[]')
        FROM (SELECT ${allBut(Racer, SECRET_OF_RACER)} FROM racers WHERE race_id = races.id) racer
      ) AS racers`;
  }

  races(ids: readonly string[]): Promise<PublicRace[]> {
    return this.from(withKeys('races'), [ids]);
  }

  /** The latest race of the room that a code or a link leads to. Charge for a `NOT_FOUND`. */
  async latestOfRoom(typed: string): Promise<PublicRace> {
    const [race] = await this.where('code = $1 AND next_race_id IS NULL', [roomCodeOf(typed)]);
    return found(race, 'room');
  }

  /** The races of a series up to this one, in order. */
  async seriesUpTo(race: PublicRace): Promise<PublicRace[]> {
    const { seriesId, number } = race;
    if (number === 1) return [race];
    const before = 'series_id = $1 AND number < $2 ORDER BY number';
    return [...(await this.where(before, [seriesId, number])), race];
  }

  /** Newest first. */
  listedLobbies(count: number): Promise<PublicRace[]> {
    return this.where(`status = 'LOBBY' AND listed ORDER BY created_at DESC LIMIT $1`, [count]);
  }

  async seatOf(playerId: string): Promise<PublicRace | null> {
    const id = await raceIdOfSeat(this.database, playerId);
    return id === null ? null : ((await this.races([id]))[0] ?? null);
  }

  /** A racer whose row is locked is left for the next time, so that this waits for no race. */
  async markSeen(racerIds: readonly string[], now: Date): Promise<void> {
    await this.database.query(
      `UPDATE racers SET seen_at = $2 WHERE id = ANY(ARRAY(
         SELECT id FROM racers WHERE id = ANY($1) FOR NO KEY UPDATE SKIP LOCKED))`,
      [racerIds, now],
    );
  }

  private where(condition: string, parameters: unknown[]): Promise<PublicRace[]> {
    return this.from(`races WHERE ${condition}`, parameters);
  }

  private async from(source: string, parameters: unknown[]): Promise<PublicRace[]> {
    const statement = `${this.selectRaces} FROM ${source}`;
    const races = await rowsOf<PublicRace>(this.database, statement, parameters);
    // In JSON a time is text.
    for (const racer of races.flatMap(({ racers }) => racers)) {
      racer.seenAt &&= new Date(racer.seenAt);
    }
    return races;
  }
}
