import { createPolicy } from '@chaosforge/bots';
import { RaceSeat } from '@chaosforge/client';
import { ratingEqualsRebuild } from '@chaosforge/domain/ratings';
import { HOUSE_BOT_SKILLS, NEW_SKILL, rateRace } from '@chaosforge/hub/rating';
import { checkRaceRecord, readRaceRecord } from '@chaosforge/replay';
import { eventually } from '../../src/index.js';

/* Quick races in the chaos run, and what must be true of them afterwards. */

const SETTLING_MS_MAX = 120_000;
const UNITS = 1_000_000;

/** The players ask for a quick race at once, and play to its end. Gives the place that each was told. */
export function raceOnce(players) {
  return Promise.all(
    players.map(async ({ id, request }) => {
      const seat = await RaceSeat.quick(request);
      return seat.play(createPolicy('standard', `${id} ${seat.raceId}`));
    }),
  );
}

/** Every race's record as an API serves it, checked, once all have been made. */
export async function checkedRecords({ database, urls: [origin] }) {
  await eventually(async () => {
    expect(await database.query('SELECT FROM race_records WHERE receipt IS NULL')).toEqual([]);
  }, SETTLING_MS_MAX);

  const { keys } = await (await fetch(`${origin}/api/keys`)).json();
  const records = new Map();
  for (const { id, status } of await database.query('SELECT id, status FROM races')) {
    expect(status).toBe('FINISHED');
    const file = await (await fetch(`${origin}/api/races/${id}/record`)).bytes();
    const { record } = readRaceRecord(file);
    expect(checkRaceRecord(record, keys).code).toBeNull();
    records.set(id, record);
  }
  return records;
}

/** Rates the records again, in the order in which they were rated, from nothing. */
export async function expectRatingsEqualARebuild(database, records) {
  const racers = new Map((await database.query('TABLE racers')).map((row) => [row.id, row]));
  const order = await database.query(
    'SELECT race_id AS id FROM rating_changes GROUP BY race_id ORDER BY min(rated_at)',
  );
  const counts = ({ policy, missed_phase: missed }) => !(policy && missed);
  const rivalsIn = ({ standings }) =>
    standings
      .map(({ id, place }) => ({ ...racers.get(id), place }))
      .filter((racer) => racer.place !== null && counts(racer));
  const rated = [...records.values()].filter((record) => rivalsIn(record).length > 1);
  expect(order.map(({ id }) => id).sort()).toEqual(rated.map(({ raceId }) => raceId).sort());

  const skills = new Map();
  for (const { id } of order) {
    const rivals = rivalsIn(records.get(id));
    const after = rateRace(
      rivals.map(({ player_id: playerId, policy, place }) => ({
        skill: HOUSE_BOT_SKILLS[policy] ?? skills.get(playerId) ?? NEW_SKILL,
        place,
        fixed: policy !== null,
      })),
    );
    rivals.forEach((rival, at) => rival.policy || skills.set(rival.player_id, after[at]));
  }

  const stored = await database.query('TABLE ratings');
  expect(stored.length).toBeGreaterThan(0);
  expect(stored).toHaveLength(skills.size);
  for (const { player_id: playerId, mu, sigma } of stored) {
    expect(mu / UNITS).toBeCloseTo(skills.get(playerId).mu, 3);
    expect(sigma / UNITS).toBeCloseTo(skills.get(playerId).sigma, 3);
    expect(await ratingEqualsRebuild(database, playerId)).toBe(true);
  }
}
