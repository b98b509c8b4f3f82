import { stagesBefore } from '@chaosforge/engine';
import { endRace } from './ending.js';
import { handOver } from './host.js';
import type { LockedRace } from './locked-race.js';
import { moveOn, stageOf, takeOut } from './phases.js';
import { isHouseBot } from './public-race.js';
import type { Racer } from './race.entities.js';
import { unseat } from './seats.js';

/** Takes a racer out of a race in any status. Doing it again changes nothing. */
export async function leave(locked: LockedRace, racer: Racer): Promise<void> {
  const { race } = locked;
  racer.seenAt = null;
  if (race.status === 'LOBBY') {
    await unseat(locked, [racer]);
    handOver(locked);
    if (locked.racers.every(isHouseBot)) await endRace(locked, 'CANCELLED');
  } else if (race.status === 'RACING' && racer.fate === 'RACING') {
    const began = racer.committed || stagesBefore(stageOf(race)) > 0;
    takeOut(racer, began ? 'LEFT' : 'DROPPED');
    handOver(locked);
    await moveOn(locked);
  } else {
    handOver(locked);
  }
}
