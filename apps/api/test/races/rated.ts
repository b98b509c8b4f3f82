import { QuickRace } from '@chaosforge/client/races';
import { ReadRaceRatings } from '@chaosforge/client/ratings';
import { createPolicy, raceTurnOf } from '@chaosforge/bots';
import { ratingEqualsRebuild } from '@chaosforge/domain/ratings';
import { eventually } from '@chaosforge/domain/testing';
import { checkRaceRecord, readRaceRecord, restoreRun } from '@chaosforge/replay';
import { TestRace } from './racers.js';

export const enter = async (client) => (await client.ask(QuickRace)).quickRace;

/** A quick race of these clients, under way. */
export async function quickRace(server, clients) {
  const lobbies = [];
  for (const client of clients) lobbies.push(await enter(client));
  expect(new Set(lobbies.map(({ id }) => id)).size).toBe(1);
  const race = new TestRace(server, lobbies[0], clients);
  await race.runOutClock();
  return race;
}

export function botsHaveCommitted(race) {
  return eventually(async () => {
    const { status, racers } = await race.read();
    return status !== 'RACING' || racers.every(({ policy, committed }) => !policy || committed);
  });
}

/** Plays one phase as `expert` does. */
async function playWell(race, client) {
  for (;;) {
    const { ticket, actions: log, keys } = await race.runOf(client);
    const { state } = restoreRun(ticket, log, keys);
    const { kind, actions } = raceTurnOf(createPolicy('expert', 'test'), { state, log });
    if (kind === 'commit') return race.commit(client, () => actions);
    await race.reroll(client, actions.slice(0, -1));
  }
}

/** Plays to the end and waits for the record. All but the `strong` buy nothing, and so lose to them. */
export async function playOut(race, { clients = race.clients, strong = [] } = {}) {
  while ((await race.read()).status === 'RACING') {
    await botsHaveCommitted(race);
    for (const client of clients) {
      await (strong.includes(client) ? playWell(race, client) : race.commit(client));
    }
  }
  return recordOf(race);
}

/** The race's record once it is ready. It must be true, signed, and give the standings that are shown. */
export async function recordOf(race) {
  const { visitor } = race.server;
  const path = await eventually(async () => (await race.ask(visitor, ReadRaceRatings)).recordUrl);
  const { record } = readRaceRecord(await (await visitor.get(path)).bytes());
  const { keys, revoked } = await (await visitor.get('/api/keys')).json();
  const { code, standings } = checkRaceRecord(record, keys, { revoked });
  expect(code).toBeNull();

  const lines = (rows) => rows.map((row) => [row.id, row.fate, row.place, row.points]).sort();
  expect(lines(standings)).toEqual(lines((await race.read()).racers));
  return record;
}

export async function changeOf(race, client) {
  const { id } = await race.racerOf(client);
  const { racers } = await race.ask(race.server.visitor, ReadRaceRatings);
  return racers.find((racer) => racer.id === id).ratingChange;
}

/** Null for one who has none. It must equal a rebuild. */
export async function ratingOf(server, { id, name }, viewer = server.visitor) {
  expect(await ratingEqualsRebuild(server.database, id)).toBe(true);
  const query = `query ($name: String!) { player(name: $name) { rating { value provisional races rank } } }`;
  return (await viewer.ask(query, { name })).player.rating;
}

/** The ids of the players on a rating board, best first. */
export async function boardOf(server, league = 'HUMAN') {
  const { ratings } = await server.visitor.ask(
    `{ ratings(league: ${league}) { entries(first: 100) { nodes { player { id } run { mode } } } } }`,
  );
  return ratings.entries.nodes.map(({ player }) => player.id);
}

export function registered(server, count) {
  return Promise.all(Array.from({ length: count }, () => server.register()));
}
