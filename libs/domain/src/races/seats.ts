import { randomUUID } from 'node:crypto';
import { RACE_BOUNDS } from '@chaosforge/engine';
import { HOUSE_POLICIES, type HousePolicy } from '@chaosforge/hub/rating';
import { rowsOf, type Queryable } from '@chaosforge/platform';
import { badInput, Refusal } from '../refusals/index.js';
import type { LockedRace } from './locked-race.js';
import { Racer } from './race.entities.js';
import { alreadySeated, notSeated } from './refusals.js';
import { insertRows, rowsAsJson } from './rows.js';

type Newcomer = Pick<Racer, 'playerId' | 'policy' | 'setup' | 'seenAt'>;

/** The race in which a player has their one seat, if any. */
export async function raceIdOfSeat(db: Queryable, playerId: string): Promise<string | null> {
  const statement = 'SELECT race_id AS id FROM racers WHERE player_id = $1 AND seated';
  return (await rowsOf<{ id: string }>(db, statement, [playerId]))[0]?.id ?? null;
}

/** Seats them in a lobby, in this order, but for those who have a seat elsewhere. */
export async function seatAll(locked: LockedRace, newcomers: readonly Newcomer[]): Promise<void> {
  const { race, racers, context } = locked;
  const { max } = RACE_BOUNDS.racers;
  if (racers.length + newcomers.length > max) {
    throw new Refusal('ROOM_FULL', `The room is full: it has ${max} seats.`, { max });
  }
  const firstSeat = (racers.at(-1)?.seat ?? 0) + 1;
  const wanted = newcomers.map(({ playerId, policy, setup, seenAt }, index): Racer => {
    const who = { id: randomUUID(), raceId: race.id, playerId, policy, setup, seenAt };
    const place = { seat: firstSeat + index, seated: true, fate: 'RACING' } as const;
    const log = { actionCount: 0, outcomes: [], pending: [], pendingOutcome: null };
    return { ...who, ...place, ...log, silent: false, missedPhase: false, committed: false };
  });
  // In order of player, so that two rooms which want the same two cannot wait for each other.
  const inserted = await rowsOf<{ id: string }>(
    context.tx,
    `${insertRows(context.tx, Racer)} ORDER BY player_id ON CONFLICT DO NOTHING RETURNING id`,
    [rowsAsJson(context.tx, Racer, wanted)],
  );
  racers.push(...wanted.filter((racer) => inserted.some(({ id }) => id === racer.id)));
}

export async function seatPlayer(
  locked: LockedRace,
  playerId: string,
  setup: Racer['setup'] = null,
): Promise<void> {
  const { tx, now } = locked.context;
  await seatAll(locked, [{ playerId, policy: null, setup, seenAt: now }]);
  if (!locked.racerOf(playerId)) throw alreadySeated(await raceIdOfSeat(tx, playerId), false);
}

export function seatHouseBots(locked: LockedRace, policies: readonly HousePolicy[]): Promise<void> {
  const bot = { setup: null, seenAt: null };
  return seatAll(
    locked,
    policies.map((policy) => ({ ...bot, playerId: randomUUID(), policy })),
  );
}

export function housePolicyNamed(name: string): HousePolicy {
  const policy = HOUSE_POLICIES.find((known) => known === name);
  if (policy) return policy;
  throw badInput(`A house bot's policy is one of ${HOUSE_POLICIES.join(', ')}.`);
}

/** Only in a lobby. Once a race has started, its racers stay in it. */
export async function unseat(locked: LockedRace, leaving: readonly Racer[]): Promise<void> {
  if (leaving.length === 0) return;
  const ids = leaving.map(({ id }) => id);
  await locked.context.tx.query('DELETE FROM racers WHERE id = ANY($1)', [ids]);
  locked.racers = locked.racers.filter(({ id }) => !ids.includes(id));
}

/** The racer behind a command, who is thereby known to be here. */
export function commandingRacer(locked: LockedRace, playerId: string): Racer {
  const racer = locked.racerOf(playerId);
  if (!racer) throw notSeated();
  racer.seenAt = locked.context.now;
  return racer;
}
