import { later, SECOND_MS } from '@chaosforge/platform';
import type { Race, Racer } from './race.entities.js';

/* All that anybody may know of a race, but for its code. Nothing that is shown reads more. */

export const SECRET_OF_RACE = ['commonSecret', 'removedIds'] as const;
export const SECRET_OF_RACER = ['pending', 'pendingOutcome'] as const;

export type PublicRacer = Omit<Racer, (typeof SECRET_OF_RACER)[number]>;

export interface PublicRace extends Omit<Race, (typeof SECRET_OF_RACE)[number]> {
  /** In the order of their seats. */
  racers: readonly PublicRacer[];
}

export function publicRaceOf(race: Race, racers: readonly Racer[]): PublicRace {
  return {
    ...without(race, SECRET_OF_RACE),
    racers: racers.map((racer) => without(racer, SECRET_OF_RACER)),
  };
}

function without<Row extends object, Key extends keyof Row>(
  row: Row,
  keys: readonly Key[],
): Omit<Row, Key> {
  const kept = Object.entries(row).filter(([key]) => !keys.includes(key as Key));
  return Object.fromEntries(kept) as Omit<Row, Key>;
}

export function isHouseBot({ policy }: Pick<Racer, 'policy'>): boolean {
  return policy !== null;
}

export function hasEnded({ status }: Pick<Race, 'status'>): boolean {
  return status === 'FINISHED' || status === 'CANCELLED';
}

/** How often a subscribed racer's `seenAt` is renewed. */
export const PRESENCE_RENEWAL_MS = 5 * SECOND_MS;

export function isPresent(
  racer: PublicRacer,
  now: Date,
  withinMs = 4 * PRESENCE_RENEWAL_MS,
): boolean {
  return isHouseBot(racer) || (racer.seenAt !== null && later(racer.seenAt, withinMs) > now);
}
