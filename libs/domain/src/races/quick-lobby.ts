import { QUICK_RACE, sumOf } from '@chaosforge/engine';
import { HOUSE_BOT_SKILLS, HOUSE_POLICIES, ratingOf } from '@chaosforge/hub/rating';
import type { HousePolicy } from '@chaosforge/hub/rating';
import { rowsOf, type Queryable } from '@chaosforge/platform';
import type { Player } from '../players/player.entity.js';
import { shownRating, UNRATED } from '../ratings/stored-skill.js';
import type { LockedRace } from './locked-race.js';
import { seatHouseBots, unseat } from './seats.js';

/** House bots are picked near the players' rating plus these: an equal, a better, and a worse. */
const HOUSE_BOT_GAPS = [0, 250, -500];

/** SQL for the stored `mu` of a row of `players`. */
export const MU_OF_PLAYER = `coalesce(
  (SELECT mu FROM ratings WHERE ratings.player_id = players.id), ${UNRATED.mu})`;

/** What decides whom a player races, and where. */
export interface Candidate extends Pick<Player, 'id' | 'bot' | 'seals'> {
  rating: number;
}

/** Without those who have been banned or deleted. */
export async function candidatesOf(db: Queryable, ids: readonly string[]): Promise<Candidate[]> {
  const rows = await rowsOf<Omit<Candidate, 'rating'> & { mu: number }>(
    db,
    `SELECT id, bot, seals, ${MU_OF_PLAYER} AS mu FROM players
     WHERE id = ANY($1) AND banned_at IS NULL`,
    [ids],
  );
  return rows.map(({ mu, ...player }) => ({ ...player, rating: shownRating(mu) }));
}

/** Readies a quick race for its start. One who has become a bot while waiting cannot race humans. */
export async function fillQuickRace(locked: LockedRace): Promise<void> {
  const playerIds = locked.racers.map(({ playerId }) => playerId);
  const waiting = await candidatesOf(locked.context.tx, playerIds);
  const humans = waiting.filter(({ bot }) => !bot);
  const players = humans.length > 0 ? humans : waiting;
  await unseat(
    locked,
    locked.racers.filter(({ playerId }) => !players.some(({ id }) => id === playerId)),
  );

  const emptySeats = QUICK_RACE.racers.min - players.length;
  if (players.length === 0 || emptySeats <= 0) return;
  const mean = sumOf(players, ({ rating }) => rating) / players.length;
  const policies = HOUSE_BOT_GAPS.slice(0, emptySeats).map((gap) => policyNear(mean + gap));
  await seatHouseBots(locked, policies);
}

function policyNear(rating: number): HousePolicy {
  const gapTo = (policy: HousePolicy): number =>
    Math.abs(ratingOf(HOUSE_BOT_SKILLS[policy]) - rating);
  return HOUSE_POLICIES.reduce((best, policy) => (gapTo(policy) < gapTo(best) ? policy : best));
}
