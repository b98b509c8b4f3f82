import { randomUUID } from 'node:crypto';
import { currentRuleset } from '@chaosforge/content';
import { raceTermsFault, type RaceTerms } from '@chaosforge/engine';
import { later, SECOND_MS } from '@chaosforge/platform';
import { issuePracticeTicket, newSecret, type Setup } from '@chaosforge/replay';
import { badInput } from '../refusals/index.js';
import { ROOM_IDLE_MS_MAX } from './host.js';
import { LockedRace, type RaceContext } from './locked-race.js';
import type { Race, Racer } from './race.entities.js';
import { seatAll } from './seats.js';

/** Between the races of a series: time for the last battle, the podium and a new draft. */
const INTERMISSION_MS = 90 * SECOND_MS;

type Opening = Pick<Race, 'kind'> & RaceTerms & Partial<Race>;

export function checkedTerms({ chapter, floors, shopSeconds, series }: RaceTerms): RaceTerms {
  const terms = { chapter, floors, shopSeconds, series };
  const fault = raceTermsFault(currentRuleset, terms);
  if (fault !== null) throw badInput(fault);
  return terms;
}

export function checkedSetup({ chapter }: RaceTerms, setup: unknown): Setup | null {
  if (setup === null || setup === undefined) return null;
  const issued = issuePracticeTicket({
    rules: currentRuleset,
    chapter,
    setup,
    secret: newSecret(),
  });
  if (!issued.ok) throw badInput(issued.message, { reason: issued.code });
  return { squad: issued.ticket.squad.map(({ position }) => position) };
}

/** Makes a race with nobody in it, whose lobby lasts for `waitMs`. */
export function openLobby(
  context: RaceContext,
  opening: Opening,
  waitMs: number,
): Promise<LockedRace> {
  const [id, { now }] = [opening.id ?? randomUUID(), context];
  return LockedRace.insert(context, {
    ...{ id, code: null, hostId: null, listed: false, removedIds: [] },
    ...{ seriesId: id, number: 1, previousRaceId: null, nextRaceId: null },
    ...{
      status: 'LOBBY',
      floor: 1,
      phase: null,
      phaseStartedAt: now,
      deadline: later(now, waitMs),
    },
    ...{ ruleset: currentRuleset.id, commonSecret: newSecret(), keys: [], version: 0 },
    ...{ createdAt: now, startedAt: null, endedAt: null },
    ...opening,
  });
}

/** Whether a lobby's deadline starts its race. Otherwise its host does, and the deadline closes it. */
export function startsByItself({ kind, number }: Pick<Race, 'kind' | 'number'>): boolean {
  return kind === 'QUICK' || number > 1;
}

export function keepLobbyOpen(locked: LockedRace): void {
  if (!startsByItself(locked.race)) locked.startClock(ROOM_IDLE_MS_MAX);
}

/** Opens the room's next lobby, which goes on with the series or begins a new one. */
export async function openNextLobby(
  locked: LockedRace,
  staying: readonly Racer[],
  how: 'same-series' | 'new-series',
): Promise<LockedRace> {
  const { race, context } = locked;
  const { kind, code, hostId, listed, removedIds, chapter, floors, shopSeconds, series } = race;
  const id = randomUUID();
  race.nextRaceId = id;
  // This frees the code and the seats.
  await locked.save();

  const room = { kind, code, hostId, listed, removedIds, previousRaceId: race.id };
  const opening = { id, ...room, chapter, floors, shopSeconds, series };
  const nextInSeries = { ...opening, seriesId: race.seriesId, number: race.number + 1 };
  const next = await (how === 'same-series'
    ? openLobby(context, nextInSeries, INTERMISSION_MS)
    : openLobby(context, opening, ROOM_IDLE_MS_MAX));
  await seatAll(next, staying);
  return next;
}
