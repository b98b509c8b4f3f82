import { Refusal } from '../refusals/index.js';
import type { Race, RaceStatus } from './race.entities.js';

const BY_STATUS = {
  LOBBY: ['RACE_NOT_STARTED', 'The race has not started.'],
  RACING: ['RACE_STARTED', 'The race has already started.'],
  FINISHED: ['RACE_ENDED', 'The race has finished.'],
  CANCELLED: ['RACE_ENDED', 'The race was cancelled.'],
} as const satisfies Record<RaceStatus, unknown>;

export function wrongStatus({ id, status }: Pick<Race, 'id' | 'status'>): Refusal {
  const [code, message] = BY_STATUS[status];
  return new Refusal(code, message, { raceId: id, status });
}

export function assertStatus(race: Pick<Race, 'id' | 'status'>, wanted: RaceStatus): void {
  if (race.status !== wanted) throw wrongStatus(race);
}

export function notSeated(): Refusal {
  return new Refusal('NOT_SEATED', 'You have no seat in this race.');
}

export function alreadySeated(raceId: string | null, sameRoom: boolean): Refusal {
  const message = sameRoom
    ? 'You already have a seat in this room.'
    : 'You have a seat in another race. Go back to it, or leave it first.';
  return new Refusal('ALREADY_SEATED', message, { raceId, sameRoom });
}
