import { standingsOf, type RacerFate } from '@chaosforge/engine';
import { HOUSE_BOT_SKILLS, rateRace } from '@chaosforge/hub/rating';
import { boardTopics, rowsOf, selectionOf } from '@chaosforge/platform';
import type { EntityManager } from 'typeorm';
import { enterRatings } from '../boards/rating-entries.js';
import type { LockedRace } from '../races/locked-race.js';
import { isHouseBot } from '../races/public-race.js';
import type { Racer } from '../races/race.entities.js';
import { Rating, RatingChange } from './rating.entities.js';
import { skillOf, storedSkill, UNRATED } from './stored-skill.js';

/* The only writers of ratings. The caller holds the removal lock, so they go one at a time. */

/** Rates a finished quick race. Call it once. */
export async function rateQuickRace(locked: LockedRace): Promise<void> {
  const { tx, now } = locked.context;
  const rivals = await ratedRacersOf(locked);
  if (rivals.length < 2) return;

  const held = await rowsOf<Rating>(
    tx,
    `SELECT ${selectionOf(tx, Rating)} FROM ratings WHERE player_id = ANY($1)`,
    [rivals.map(({ racer }) => racer.playerId)],
  );
  const ratingOf = (racer: Racer): typeof UNRATED =>
    held.find(({ playerId }) => playerId === racer.playerId) ?? UNRATED;
  const skills = rateRace(
    rivals.map(({ racer, place }) => ({
      skill: racer.policy ? HOUSE_BOT_SKILLS[racer.policy] : skillOf(ratingOf(racer)),
      place,
      fixed: isHouseBot(racer),
    })),
  );

  const changes = rivals.flatMap(({ racer }, index): RatingChange | [] => {
    const [before, skill] = [ratingOf(racer), skills[index]];
    if (isHouseBot(racer) || !skill) return [];
    const after = storedSkill(skill);
    return {
      ...{ racerId: racer.id, raceId: racer.raceId, playerId: racer.playerId, ratedAt: now },
      ...{ number: before.races + 1, sigmaBefore: before.sigma, sigmaAfter: after.sigma },
      ...{ muBefore: before.mu, muRaced: after.mu - before.mu, muCounted: 0 },
    };
  });
  if (changes.length === 0) return;
  await tx.insert(RatingChange, changes);
  await countRace(tx, changes);
  await countChanges(locked);
}

/**
 * Brings the ratings into line with who is disqualified. Their own change is void, and whoever lost
 * rating in the race gets it back. Later races are not rated again.
 */
export async function countChanges({ racers, context }: LockedRace): Promise<void> {
  const { tx, topics } = context;
  const changes = await rowsOf<RatingChange>(
    tx,
    `SELECT ${selectionOf(tx, RatingChange)} FROM rating_changes WHERE racer_id = ANY($1)`,
    [racers.map(({ id }) => id)],
  );
  if (changes.length === 0) return;

  const isVoid = ({ racerId }: RatingChange): boolean =>
    racers.some(({ id, fate }) => id === racerId && fate === 'DISQUALIFIED');
  const least = changes.some(isVoid) ? 0 : -Infinity;
  const counted = changes.map((change) => (isVoid(change) ? 0 : Math.max(change.muRaced, least)));
  const playerIds = changes.map(({ playerId }) => playerId);
  await tx.query(
    `WITH counted AS (
       UPDATE rating_changes SET mu_counted = ($2::int[])[array_position($1::uuid[], racer_id)]
       WHERE racer_id = ANY($1))
     UPDATE ratings SET mu = mu + ($4::int[])[array_position($3::uuid[], player_id)]
     WHERE player_id = ANY($3)`,
    [
      changes.map(({ racerId }) => racerId),
      counted,
      playerIds,
      changes.map(({ muCounted }, index) => (counted[index] ?? 0) - muCounted),
    ],
  );
  for (const topic of boardTopics(await enterRatings(tx, playerIds))) topics.add(topic);
}

/**
 * Those who are rated against each other, with their places before any disqualification. A house
 * bot that missed a phase did not play at its strength, so beating it is worth nothing.
 */
async function ratedRacersOf({
  racers,
  context,
}: LockedRace): Promise<{ racer: Racer; place: number }[]> {
  const rulings = await rowsOf<{ id: string; fate: RacerFate }>(
    context.tx,
    'SELECT racer_id AS id, fate FROM race_rulings WHERE racer_id = ANY($1)',
    [racers.map(({ id }) => id)],
  );
  const asRaced = racers.map(({ id, fate, outcomes }) => ({
    id,
    fate: rulings.find((ruling) => ruling.id === id)?.fate ?? fate,
    outcomes,
  }));
  const places = new Map(standingsOf(asRaced).map(({ id, place }) => [id, place]));
  return racers.flatMap((racer) => {
    const place = places.get(racer.id);
    return !place || (isHouseBot(racer) && racer.missedPhase) ? [] : { racer, place };
  });
}

/** An account that has been deleted gets no rating. */
async function countRace(tx: EntityManager, changes: readonly RatingChange[]): Promise<void> {
  await tx.query(
    `INSERT INTO ratings (player_id, mu, sigma, races)
     SELECT player_id, mu_before, sigma_after, number FROM rating_changes
     WHERE racer_id = ANY($1) AND (SELECT true FROM players WHERE id = player_id)
     ON CONFLICT (player_id) DO UPDATE SET sigma = excluded.sigma, races = excluded.races`,
    [changes.map(({ racerId }) => racerId)],
  );
}
