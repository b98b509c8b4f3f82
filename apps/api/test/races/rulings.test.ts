import * as races from '@chaosforge/client/races';
import { eventually } from '@chaosforge/domain/testing';
import { httpRefusal, refused } from '../client.js';
import { useServer } from '../harness.js';
import { act, officer, withReason } from '../staff.js';
import { guests, TestRace } from './racers.js';
import { boardOf, playOut, quickRace, ratingOf, recordOf, registered } from './rated.js';

const server = useServer();
let moderator;
beforeAll(async () => {
  moderator = await officer(server, 'MODERATOR');
});

const lastAct = async () =>
  (await moderator.ask('{ auditLog(first: 1) { act playerId details } }')).auditLog[0];
const meritOf = async ({ name }) =>
  (await moderator.ask(`{ player(name: "${name}") { meritXp } }`)).player.meritXp;
const runOf = async (id) => (await moderator.ask(`{ run(id: "${id}") { status } }`)).run;

describe("a cheater's results", () => {
  let race, cheat, honest, racerId, asRaced;

  async function everything() {
    const record = await recordOf(race);
    const ratings = await Promise.all(
      race.clients.map(async (client) => (await ratingOf(server, client, moderator)).value),
    );
    return { record, ratings, board: await boardOf(server), merit: await meritOf(cheat) };
  }

  function expectRedone({ record, ratings }) {
    expect(record.standings.at(-1)).toMatchObject({ id: racerId, fate: 'DISQUALIFIED' });
    expect(record.standings[0].place).toBe(1);
    expect(record.receipt).not.toEqual(asRaced.record.receipt);
    const givenBack = asRaced.ratings.slice(1).map((rating) => Math.max(rating, 1500));
    expect(ratings).toEqual([1500, ...givenBack]);
  }

  beforeAll(async () => {
    [cheat, ...honest] = await registered(server, 4);
    race = await quickRace(server, [cheat, ...honest]);
    await playOut(race, { strong: [cheat] });
    racerId = (await race.racerOf(cheat)).id;
    asRaced = await everything();
    expect(asRaced.record.standings[0].id).toBe(racerId);
    expect(Math.min(...asRaced.ratings)).toBeLessThan(1500);
    expect(asRaced.merit).toBeGreaterThan(0);
  });

  it.each([
    ['disqualifyRacer', 'restoreRun'],
    ['disqualifyRun', 'restoreRacer'],
  ])('go by %s, which gives the others their rating back, until %s', async (take, give) => {
    expect(await act(moderator, `${take}(id: "${racerId}")`)).toBe(true);
    expect(await act(moderator, `${take}(id: "${racerId}")`)).toBe(false);
    const details = { raceId: race.id, runId: racerId };
    expect(await lastAct()).toEqual({ act: 'DISQUALIFY', playerId: cheat.id, details });
    const redone = await everything();
    expectRedone(redone);
    expect([redone.merit, await runOf(racerId)]).toEqual([0, { status: 'DISQUALIFIED' }]);

    expect(await act(moderator, `${give}(id: "${racerId}")`)).toBe(true);
    expect(await everything()).toEqual(asRaced);
  });

  it('go with a ban, and come back with an unban', async () => {
    await act(moderator, `banPlayer(id: "${cheat.id}")`);
    const redone = await everything();
    expectRedone(redone);
    expect(redone.board.toSorted()).toEqual(honest.map(({ id }) => id).sort());

    await act(moderator, `unbanPlayer(id: "${cheat.id}")`);
    expect(await everything()).toEqual(asRaced);
  });

  it('stay out after an unban if a moderator has disqualified them too', async () => {
    await act(moderator, `banPlayer(id: "${cheat.id}")`);
    await act(moderator, `disqualifyRacer(id: "${racerId}")`);
    await act(moderator, `unbanPlayer(id: "${cheat.id}")`);
    expectRedone(await everything());
  });
});

test('a ban redoes a series, and frees the seat in its next race', async () => {
  const [cheat, host, third] = await guests(server, 3);
  const first = await TestRace.start(server, [host, cheat, third], { series: 2 });
  await playOut(first, { strong: [cheat] });
  const second = await first.next();
  const table = async () => {
    const query = `{ race(id: "${second.id}") { seriesTable { player { id } } } }`;
    return (await host.ask(query)).race.seriesTable.map(({ player }) => player.id);
  };
  expect((await table())[0]).toBe(cheat.id);

  await act(moderator, `banPlayer(id: "${cheat.id}")`);
  expect((await table()).sort()).toEqual([host.id, third.id].sort());
  expect(await second.racerOf(cheat)).toBeUndefined();
});

test('a worker finishes the review of more races than a request takes', async () => {
  const [cheat, rival] = await guests(server, 2);
  for (let count = 0; count < 12; count++) {
    const race = await TestRace.start(server, [cheat, rival]);
    await race.playPhase();
    for (const client of race.clients) await race.ask(client, races.LeaveRace);
  }
  const allAre = (fate) =>
    eventually(async () => {
      const query = 'SELECT FROM racers WHERE player_id = $1 AND fate = $2';
      return (await server.database.query(query, [cheat.id, fate])).length === 12;
    });

  await act(moderator, `banPlayer(id: "${cheat.id}")`);
  await allAre('DISQUALIFIED');
  await act(moderator, `unbanPlayer(id: "${cheat.id}")`);
  await allAre('LEFT');
  await eventually(async () => (await server.database.query('TABLE ban_reviews')).length === 0);
});

test('a racer who is disqualified under way is not waited for, and is restored as a leaver', async () => {
  const [cheat, ...others] = await guests(server, 4);
  const race = await quickRace(server, [cheat, ...others]);
  await race.playPhase();
  await race.playPhase(others);
  const { id } = await race.racerOf(cheat);
  await act(moderator, `disqualifyRacer(id: "${id}")`);
  expect(await race.read()).toMatchObject({ floor: 2, phase: 'SHOP' });

  await playOut(race, { clients: others });
  expect(await runOf(id)).toEqual({ status: 'DISQUALIFIED' });
  await act(moderator, `restoreRacer(id: "${id}")`);
  expect((await recordOf(race)).standings.at(-1)).toMatchObject({ id, fate: 'LEFT', place: 4 });
  expect((await ratingOf(server, cheat)).value).toBeLessThan(1500);
});

test('a race that is cancelled frees its seats, and has no record and no rating', async () => {
  const race = await quickRace(server, await guests(server, 4));
  await race.playPhase();
  const listed = async (args) =>
    (await moderator.ask(`{ races(${args}) { id } }`)).races.map(({ id }) => id);
  expect(await listed('open: true')).toContain(race.id);

  expect(await act(moderator, `cancelRace(id: "${race.id}")`)).toBe(true);
  expect(await act(moderator, `cancelRace(id: "${race.id}")`)).toBe(false);
  expect(await lastAct()).toMatchObject({ act: 'CANCEL_RACE', details: { raceId: race.id } });
  expect(await listed('open: true')).not.toContain(race.id);
  const all = await listed('first: 100');
  expect(all).toContain(race.id);
  expect(await listed(`first: 2, before: "${all[0]}"`)).toEqual(all.slice(1, 3));

  const [client] = race.clients;
  const { id } = await race.racerOf(client);
  await eventually(async () => (await runOf(id)).status === 'VERIFIED');
  expect(await httpRefusal(client.get(`/api/races/${race.id}/record`))).toEqual(
    refused('NO_RECORD', 'cancelled'),
  );
  expect([await ratingOf(server, client), await client.ask(races.MyRace)]).toEqual([
    null,
    { myRace: null },
  ]);
});

test('a moderator cannot judge their own race, a house bot, or what is not there', async () => {
  const race = await TestRace.host(server, [moderator]);
  const { racers } = await race.ask(moderator, races.AddRaceBot);
  const refusal = (call, id) => moderator.refusal(withReason(`${call}(id: "${id}")`));
  expect(await refusal('cancelRace', race.id)).toEqual(refused('FORBIDDEN', 'themselves'));
  expect(await refusal('disqualifyRacer', racers[0].id)).toEqual(refused('FORBIDDEN'));
  expect(await refusal('disqualifyRacer', racers[1].id)).toEqual(refused('BAD_USER_INPUT', 'bot'));
  for (const call of ['cancelRace', 'disqualifyRacer', 'restoreRacer']) {
    expect(await refusal(call, 'nonsense')).toEqual(refused('NOT_FOUND'));
  }
});
