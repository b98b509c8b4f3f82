import { FLOORS_PER_CHAPTER } from '@chaosforge/engine';

/** How often each thing was seen. */
export type Counts = Record<string, number>;

/** Sums over the runs that reached one floor. */
interface FloorTally {
  reached: number;
  won: number;
  /** The reserve on arrival, before any shopping. */
  reserve: number;
  cells: number;
  filledCells: number;
  /** These two are of won battles alone. */
  ticks: number;
  foeHp: number;
}

/**
 * The totals of a batch of runs. It holds only sums of whole numbers, so it does not grow with the
 * runs, and tallies add up to the same in any order.
 */
export interface Tally {
  runs: number;
  clears: number;
  meritOfClears: number;
  floors: FloorTally[];
  /** The runs that ended with each item in a satchel, the clears that did, and those that bought it. */
  held: Counts;
  heldInClears: Counts;
  boughtInClears: Counts;
  positionsInClears: Counts;
  rarities: Counts;
  /** By the lowest score of each step of `SCORE_STEP`. */
  scores: Counts;
  battleSeconds: Counts;
  /** Cases, by the points of win rate that an expert's packing gains over each other way. */
  overFirstFit: Counts;
  overRandom: Counts;
  /** Runs, by all that ranks them but their time. */
  results: Counts;
  /** By item: its places in opening shops, and the millionths of a place that its odds promised. */
  offers: { seen: Counts; dueMillionths: Counts };
  /** Beside `standard` on the same seeds. The places are of the opening shops that both reached. */
  againstStandard: { outranks: number; places: number; samePlaces: number };
  /** The Ochl left after last fights that are won both with and without selling down first. */
  sellOff: { keeping: number; selling: number };
  /** Of pairs of races: `expert` against `standard`, and `standard` against its like. */
  races: { played: number; expertWins: number; firstSeatWins: number; secondSeatWins: number };
}

export const SCORE_STEP = 500;

export function emptyTally(): Tally {
  const floor = (): FloorTally => ({
    reached: 0,
    won: 0,
    reserve: 0,
    cells: 0,
    filledCells: 0,
    ticks: 0,
    foeHp: 0,
  });
  return {
    runs: 0,
    clears: 0,
    meritOfClears: 0,
    floors: Array.from({ length: FLOORS_PER_CHAPTER }, floor),
    held: {},
    heldInClears: {},
    boughtInClears: {},
    positionsInClears: {},
    rarities: {},
    scores: {},
    battleSeconds: {},
    overFirstFit: {},
    overRandom: {},
    results: {},
    offers: { seen: {}, dueMillionths: {} },
    againstStandard: { outranks: 0, places: 0, samePlaces: 0 },
    sellOff: { keeping: 0, selling: 0 },
    races: { played: 0, expertWins: 0, firstSeatWins: 0, secondSeatWins: 0 },
  };
}

export function count(counts: Counts, key: string | number, times = 1): void {
  counts[key] = (counts[key] ?? 0) + times;
}

/** Adds each number in `more` to the one in the same place in `sums`. */
export function addInto(sums: object, more: object): void {
  const into = sums as Record<string, number | object | undefined>;
  for (const [key, value] of Object.entries(more) as [string, number | object][]) {
    const old = into[key];
    if (typeof old === 'object' && typeof value === 'object') addInto(old, value);
    else into[key] = Number(old ?? 0) + Number(value);
  }
}

export function totalOf(tallies: readonly Tally[]): Tally {
  const total = emptyTally();
  for (const tally of tallies) addInto(total, tally);
  return total;
}

/** Counts whose keys are numbers, as pairs in rising order. */
export function histogramOf(counts: Counts): [value: number, count: number][] {
  return Object.entries(counts)
    .map(([value, times]): [number, number] => [Number(value), times])
    .sort(([a], [b]) => a - b);
}

/** The lower median, or null if nothing was counted. */
export function medianOf(counts: Counts): number | null {
  const histogram = histogramOf(counts);
  let left = histogram.reduce((sum, [, times]) => sum + times, 0) / 2;
  return histogram.find(([, times]) => (left -= times) <= 0)?.[0] ?? null;
}

export function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}
