import { later, MINUTE_MS, SECOND_MS } from '@chaosforge/platform';
import { Refusal } from '../refusals/index.js';
import type { LockedRace } from './locked-race.js';
import { hasEnded, isHouseBot, isPresent, type PublicRace } from './public-race.js';
import { commandingRacer } from './seats.js';

/** Time enough for a host on a phone to go and send the link to friends. */
const LOBBY_ABSENCE_MS_MAX = 90 * SECOND_MS;

/** How long a room waits: in a lobby that nothing happens in, and for a rematch. */
export const ROOM_IDLE_MS_MAX = 30 * MINUTE_MS;

/** Whether this is the latest race of a room that can still be played in. */
export function isRoomOpen(race: Omit<PublicRace, 'racers'>, now: Date): boolean {
  if (race.kind !== 'ROOM' || race.nextRaceId !== null || race.status === 'CANCELLED') return false;
  return race.endedAt === null || later(race.endedAt, ROOM_IDLE_MS_MAX) > now;
}

/**
 * Who should be host. The longest-seated human takes over from one who has left. One who is only
 * away is replaced when the room needs a host, and by somebody who is here.
 */
export function rightfulHostOf(race: PublicRace, now: Date): string | null {
  if (!isRoomOpen(race, now)) return race.hostId;
  const humans = race.racers.filter((racer) => !isHouseBot(racer) && racer.fate === 'RACING');
  const host = humans.find(({ playerId }) => playerId === race.hostId);
  if (!host) return humans[0]?.playerId ?? null;
  const patienceMs = hasEnded(race) ? undefined : LOBBY_ABSENCE_MS_MAX;
  if (race.status === 'RACING' || isPresent(host, now, patienceMs)) return host.playerId;
  return (humans.find((racer) => isPresent(racer, now)) ?? host).playerId;
}

export function handOver(locked: LockedRace): void {
  locked.race.hostId = rightfulHostOf(locked.toPublic(), locked.context.now);
}

export function assertHost(locked: LockedRace, playerId: string): void {
  commandingRacer(locked, playerId);
  handOver(locked);
  if (locked.race.hostId !== playerId) throw new Refusal('NOT_HOST', 'Only the host can do that.');
}
