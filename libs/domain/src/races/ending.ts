import { lockRaceEndings } from '../database/locks.js';
import { requestRecord } from '../race-records/due-records.js';
import { handOver } from './host.js';
import { openNextLobby } from './lobby.js';
import type { LockedRace } from './locked-race.js';
import { isHouseBot } from './public-race.js';

/** Every race ends here, once: from its lobby or under way, finished or cancelled. */
export async function endRace(locked: LockedRace, status: 'FINISHED' | 'CANCELLED'): Promise<void> {
  const { race, racers, racing, context } = locked;
  if (race.status === 'RACING') await queueRuns(locked);
  if (status === 'FINISHED') await requestRecord(context.tx, race.id, context.now);
  Object.assign(race, { status, phase: null, deadline: null, endedAt: context.now });
  for (const racer of racers) {
    Object.assign(racer, { seated: false, committed: false, pending: [], pendingOutcome: null });
  }

  const goesOn = status === 'FINISHED' && race.number < race.series && !racing.every(isHouseBot);
  if (!goesOn) return;
  const next = await openNextLobby(locked, racing, 'same-series');
  handOver(next);
  await next.save();
}

/** No run is judged sooner, not even that of a racer who has left, as a verdict shows its secrets. */
async function queueRuns({ race, racers, context }: LockedRace): Promise<void> {
  const { tx, transitions, now } = context;
  const ids = racers.map(({ id }) => id);
  await tx.query('UPDATE runs SET common_secret = $2 WHERE id = ANY($1)', [ids, race.commonSecret]);
  await lockRaceEndings(tx);
  const complete = racers.filter(({ outcomes }) => outcomes.length === race.floors);
  const completeIds = complete.map(({ id }) => id);
  const cutShortIds = ids.filter((id) => !completeIds.includes(id));
  await transitions.queue(completeIds, now, { abandoned: false, claim: null });
  await transitions.queue(cutShortIds, now, { abandoned: true });
}
