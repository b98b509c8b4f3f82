import type { RaceFloorFragment, RaceScoresFragment } from '@chaosforge/client/races';
import { battleClockOf, isPlaced, standingsOf } from '@chaosforge/engine';

type ScoredRacer = RaceScoresFragment['racers'][number];

/** How a racer did on one floor. */
export interface Score extends RaceFloorFragment {
  readonly id: string;
}

export interface Standing {
  readonly id: string;
  /** Null until they have a result. */
  readonly place: number | null;
  readonly points: number;
  readonly left: boolean;
}

export interface FoughtFloor {
  readonly number: number;
  readonly boss: boolean;
  /** How many times as fast as life its battles are shown. */
  readonly speed: number;
  /** When the longest battle ends. */
  readonly lastTick: number;
  /** Best first, as are the standings. */
  readonly scores: readonly Score[];
  readonly before: readonly Standing[];
  readonly after: readonly Standing[];
}

/** Before any battle, in the order in which they sat down. */
export function startingOrderOf(racers: readonly Pick<ScoredRacer, 'id' | 'fate'>[]): Standing[] {
  return racers
    .filter(({ fate }) => isPlaced(fate))
    .map(({ id }) => ({ id, place: null, points: 0, left: false }));
}

/** One who leaves later is still racing at this point. */
function standingsAfter(racers: readonly ScoredRacer[], count: number): Standing[] {
  const entrants = racers.map(({ id, floors }) => ({
    id,
    fate: floors.length < count ? ('LEFT' as const) : ('RACING' as const),
    outcomes: floors.slice(0, count),
  }));
  return standingsOf(entrants).map(({ id, place, points, fate }) => ({
    id,
    place,
    points,
    left: fate === 'LEFT',
  }));
}

/** The floors that have been fought, in order. Racers who do not count are in none of them. */
export function foughtFloorsOf(race: Pick<RaceScoresFragment, 'racers'>): FoughtFloor[] {
  const racers = race.racers.filter(({ fate }) => isPlaced(fate));
  const count = Math.max(0, ...racers.map(({ floors }) => floors.length));
  const fought: FoughtFloor[] = [];
  for (let number = 1; number <= count; number++) {
    const scores = racers
      .flatMap(({ id, floors }) =>
        floors.slice(number - 1, number).map((score) => ({ ...score, id })),
      )
      .sort((one, other) => one.place - other.place);
    fought.push({
      number,
      boss: scores.some(({ boss }) => boss),
      speed: battleClockOf(scores).speed,
      lastTick: Math.max(...scores.map(({ ticks }) => ticks)),
      scores,
      before: fought.at(-1)?.after ?? startingOrderOf(racers),
      after: standingsAfter(racers, number),
    });
  }
  return fought;
}

export function scoreOf({ scores }: FoughtFloor, id: string): Score | undefined {
  return scores.find((score) => score.id === id);
}

/** The racer who has taken first place from another on this floor, if one has. */
export function newLeaderOf({ before, after: [first, second] }: FoughtFloor): string | undefined {
  const was = before.find(({ id }) => id === first?.id)?.place ?? 1;
  return was > 1 && second?.place !== 1 ? first?.id : undefined;
}
