/*
 * The one reckoning of a race, for the server, the site, the simulator and the record's checker.
 *
 *   standingsOf([
 *     { id: 'ann', fate: 'RACING', outcomes: annsState.outcomes },
 *     { id: 'bob', fate: 'LEFT', outcomes: bobsState.outcomes },
 *   ])   // [{ id: 'ann', place: 1, points: 12, … }, { id: 'bob', place: 2, … }]
 */
import { sumOf } from '../numbers/exact.js';
import type { FloorOutcome } from '../state.js';
import { compareIds, inPlaces } from './places.js';

/**
 * One who is `RACING` stays to the end. One who has `LEFT` is placed below all of those. The
 * `DROPPED`, who never committed on floor 1, and the `DISQUALIFIED` count as if they had never come.
 */
export const RACER_FATES = ['RACING', 'LEFT', 'DROPPED', 'DISQUALIFIED'] as const;
export type RacerFate = (typeof RACER_FATES)[number];

export interface Entrant {
  readonly id: string;
  readonly fate: RacerFate;
  /** One for each floor that the racer has fought. */
  readonly outcomes: readonly FloorOutcome[];
}

export interface FloorScore {
  readonly place: number;
  readonly points: number;
}

export interface RaceStanding {
  readonly id: string;
  readonly fate: RacerFate;
  /** Null for one who does not count. */
  readonly place: number | null;
  readonly points: number;
  readonly ticks: number;
  /** One for each floor that the racer has fought. */
  readonly floors: readonly FloorScore[];
}

export const RACE_POINTS = { beaten: 2, tied: 1, bossFactor: 2 } as const;

export const isPlaced = (fate: RacerFate): boolean => fate === 'RACING' || fate === 'LEFT';

/** The order of a floor, as `sort` takes it: negative if `one` did better. */
export function compareOutcomes(one: FloorOutcome, other: FloorOutcome): number {
  if (one.won !== other.won) return one.won ? -1 : 1;
  return one.won ? one.ticks - other.ticks : one.foeHpLeft - other.foeHpLeft;
}

/** A rival who had left by then has no outcome, and is beaten. */
function scoreOf(own: FloorOutcome, rivals: readonly (FloorOutcome | undefined)[]): FloorScore {
  const orders = rivals.map((rival) => (rival ? compareOutcomes(own, rival) : -1));
  const beaten = orders.filter((order) => order < 0).length;
  const tied = orders.filter((order) => order === 0).length;
  const points = beaten * RACE_POINTS.beaten + tied * RACE_POINTS.tied;
  return {
    place: 1 + rivals.length - beaten - tied,
    points: own.boss ? points * RACE_POINTS.bossFactor : points,
  };
}

type Total = Omit<RaceStanding, 'place'>;

function totalOf({ id, fate, outcomes }: Entrant, rivals: readonly Entrant[]): Total {
  const floors = outcomes.map((own, floor) =>
    scoreOf(
      own,
      rivals.map((rival) => rival.outcomes[floor]),
    ),
  );
  const points = sumOf(floors, (floor) => floor.points);
  return { id, fate, points, ticks: sumOf(outcomes, ({ ticks }) => ticks), floors };
}

function compareTotals(one: Total, other: Total): number {
  if (one.fate !== other.fate) return one.fate === 'LEFT' ? 1 : -1;
  const stayedLonger = one.fate === 'LEFT' ? other.floors.length - one.floors.length : 0;
  return stayedLonger || other.points - one.points || one.ticks - other.ticks;
}

/** The standings after the floors fought so far: best first, and those with no place last. */
export function standingsOf(entrants: readonly Entrant[]): RaceStanding[] {
  const placed = entrants.filter(({ fate }) => isPlaced(fate));
  const totals = placed.map((entrant, at) => totalOf(entrant, placed.toSpliced(at, 1)));
  const unplaced = entrants
    .filter(({ fate }) => !isPlaced(fate))
    .map(({ id, fate }) => ({ id, fate, points: 0, ticks: 0, floors: [], place: null }));
  return [...inPlaces(totals, compareTotals), ...unplaced.sort(compareIds)];
}
