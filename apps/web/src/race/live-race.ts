import type { RaceStateFragment } from '@chaosforge/client/races';

export type Race = RaceStateFragment;
export type Racer = Race['racers'][number];

/** A race as a page follows it. */
export interface LiveRace {
  /** Never an older version than before. */
  readonly race: Race;
  /** The room's code, if this viewer may know it. */
  readonly code: string | null;
  /** The signed-in player's seat. */
  readonly me: Racer | undefined;
  /** False while the server answers neither by socket nor by request. */
  readonly connected: boolean;
  /** The server's time in milliseconds, whatever this device's clock says. */
  readonly now: () => number;
  /** Takes the race that a mutation answered with. */
  readonly accept: (race: Race) => void;
  /** Asks the server at once: after a refusal, or a lost reply. */
  readonly refresh: () => void;
}

export interface SeatedRace extends LiveRace {
  readonly me: Racer;
}

export function hasEnded({ status }: Pick<Race, 'status'>): boolean {
  return status === 'FINISHED' || status === 'CANCELLED';
}

/** Best first. Those with no place come last, in the order in which they sat down. */
export function byPlace<Row extends Pick<Racer, 'place'>>(rows: readonly Row[]): Row[] {
  const last = rows.length + 1;
  return rows.toSorted((one, other) => (one.place ?? last) - (other.place ?? last));
}
