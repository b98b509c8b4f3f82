import { rowsOf, selectionOf } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Rating, RatingChange } from './rating.entities.js';
import { isProvisional, shownRating } from './stored-skill.js';

export interface ShownRating {
  playerId: string;
  value: number;
  provisional: boolean;
  races: number;
}

export interface ShownChange {
  racerId: string;
  raceId: string;
  at: Date;
  before: number;
  after: number;
  change: number;
  /** Whether the rating was provisional after it. */
  provisional: boolean;
}

export function shownChange(row: RatingChange, muBefore = row.muBefore): ShownChange {
  const { racerId, raceId, ratedAt: at, muCounted, number } = row;
  const [before, after] = [shownRating(muBefore), shownRating(muBefore + muCounted)];
  const provisional = isProvisional(number);
  return { racerId, raceId, at, before, after, change: after - before, provisional };
}

export async function ratingsOf(
  db: DataSource,
  playerIds: readonly string[],
): Promise<ShownRating[]> {
  const rows = await rowsOf<Rating>(
    db,
    `SELECT ${selectionOf(db, Rating)} FROM ratings WHERE player_id = ANY($1)`,
    [playerIds],
  );
  return rows.map(({ playerId, mu, races }) => ({
    playerId,
    value: shownRating(mu),
    provisional: isProvisional(races),
    races,
  }));
}

/** Reads ratings as players see them. */
@Injectable()
export class RatingStore {
  constructor(private readonly database: DataSource) {}

  ratings(playerIds: readonly string[]): Promise<ShownRating[]> {
    return ratingsOf(this.database, playerIds);
  }

  async changes(racerIds: readonly string[]): Promise<ShownChange[]> {
    const rows = await rowsOf<RatingChange>(
      this.database,
      `SELECT ${selectionOf(this.database, RatingChange)} FROM rating_changes
       WHERE racer_id = ANY($1)`,
      [racerIds],
    );
    return rows.map((row) => shownChange(row));
  }

  /** Newest first. It is counted back from today's rating, so what was given back leaves no step. */
  async history(playerId: string, count: number): Promise<ShownChange[]> {
    const rows = await rowsOf<RatingChange & { mu: number }>(
      this.database,
      `SELECT ${selectionOf(this.database, RatingChange)},
         (SELECT mu FROM ratings WHERE player_id = $1) AS mu
       FROM rating_changes WHERE player_id = $1 ORDER BY number DESC LIMIT $2`,
      [playerId, count],
    );
    let muBefore = rows[0]?.mu ?? 0;
    return rows.map((row) => {
      muBefore -= row.muCounted;
      return shownChange(row, muBefore);
    });
  }
}
