import { sumOf } from '../numbers/exact.js';
import { inPlaces } from './places.js';
import type { RaceStanding } from './standings.js';

type Finish = Pick<RaceStanding, 'id' | 'place' | 'points' | 'ticks'>;

export interface SeriesRow {
  readonly id: string;
  readonly place: number;
  readonly points: number;
  /** First places, shared or not. */
  readonly wins: number;
  readonly ticks: number;
  /** One for each race, and null where the racer had no place. */
  readonly pointsByRace: readonly (number | null)[];
}

/**
 * The running table of a series, from its races' standings. A racer must have the same id in each.
 * Most points leads; then more wins, more races run, and fewer ticks.
 */
export function seriesTableOf(races: readonly (readonly Finish[])[]): SeriesRow[] {
  const counted = races.map((standings) => standings.filter(({ place }) => place !== null));
  const rows = [...new Set(counted.flat().map(({ id }) => id))].map((id) => {
    const finishes = counted.map((standings) => standings.find((finish) => finish.id === id));
    return {
      id,
      points: sumOf(finishes, (finish) => finish?.points ?? 0),
      wins: sumOf(finishes, (finish) => Number(finish?.place === 1)),
      ticks: sumOf(finishes, (finish) => finish?.ticks ?? 0),
      pointsByRace: finishes.map((finish) => finish?.points ?? null),
    };
  });
  return inPlaces(
    rows,
    (one, other) =>
      other.points - one.points ||
      other.wins - one.wins ||
      racesRunBy(other) - racesRunBy(one) ||
      one.ticks - other.ticks,
  );
}

function racesRunBy({ pointsByRace }: Pick<SeriesRow, 'pointsByRace'>): number {
  return sumOf(pointsByRace, (points) => Number(points !== null));
}
