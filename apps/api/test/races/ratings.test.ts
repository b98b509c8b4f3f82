import * as races from '@chaosforge/client/races';
import { ListPlayerRaces, ReadPlayerRating } from '@chaosforge/client/ratings';
import { ratingEqualsRebuild } from '@chaosforge/domain/ratings';
import { eventually } from '@chaosforge/domain/testing';
import { NEW_SKILL, rateRace, ratingOf as shown } from '@chaosforge/hub/rating';
import { PASSWORD, useServer } from '../harness.js';
import { act, officer } from '../staff.js';
import { guests } from './racers.js';
import { boardOf, changeOf, playOut, quickRace, ratingOf, recordOf, registered } from './rated.js';

const server = useServer();
const placeOf = async (race, client) => (await race.racerOf(client)).place;

describe('a quick race that one never begins, and one leaves', () => {
  let race, winner, guest, leaver, absent;

  beforeAll(async () => {
    [winner, leaver, absent] = await registered(server, 3);
    guest = await server.guest();
    race = await quickRace(server, [winner, guest, leaver, absent]);
    await race.playPhase([winner, guest, leaver]);
    await race.runOutClock();
    await race.ask(leaver, races.LeaveRace);
    await playOut(race, { clients: [winner, guest], strong: [winner] });
  });

  it('costs no rating for a game never begun', async () => {
    expect(await race.racerOf(absent)).toMatchObject({ fate: 'DROPPED', place: null });
    expect([await changeOf(race, absent), await ratingOf(server, absent)]).toEqual([null, null]);
  });

  it('rates the others by their places, with the leaver last', async () => {
    const clients = [winner, guest, leaver];
    expect(await Promise.all(clients.map((client) => placeOf(race, client)))).toEqual([1, 2, 3]);
    const due = rateRace([1, 2, 3].map((place) => ({ skill: NEW_SKILL, place }))).map(shown);
    for (const [index, client] of clients.entries()) {
      const after = due[index];
      const change = { before: 1500, after, change: after - 1500, provisional: true };
      expect(await changeOf(race, client)).toEqual(change);
      expect(await ratingOf(server, client)).toMatchObject({ value: after, races: 1 });
    }
    expect(due[2]).toBeLessThan(1500);
  });

  it('lists a guest from when they register, and a bot in its own league', async () => {
    expect(await boardOf(server)).toEqual([winner.id, leaver.id]);
    expect(await ratingOf(server, guest)).toMatchObject({ rank: null });
    guest = await server.register('Late', guest);
    expect(await boardOf(server)).toEqual([winner.id, guest.id, leaver.id]);

    await guest.ask('mutation { declareBot { id } }');
    expect(await boardOf(server)).toEqual([winner.id, leaver.id]);
    expect(await boardOf(server, 'BOT')).toEqual([guest.id]);
    expect(await ratingOf(server, guest)).toMatchObject({ rank: 1 });
  });

  it('is in the export of an account', async () => {
    const exported = await (await winner.get('/api/account/export')).json();
    const change = await changeOf(race, winner);
    expect(exported).toMatchObject({
      rating: { value: change.after, races: 1 },
      ratingChanges: [{ raceId: race.id, ...change }],
      races: [{ raceId: race.id, kind: 'QUICK', fate: 'RACING' }],
      runs: [{ mode: 'RACE', id: exported.races[0].runId }],
    });
  });

  it('outlives a deleted account, without its name', async () => {
    const [before, { id }] = [await recordOf(race), await race.racerOf(winner)];
    await winner.ask(`mutation { deleteAccount(password: "${PASSWORD}") }`);

    const after = await recordOf(race);
    expect({ ...after, names: null }).toEqual({ ...before, names: null });
    expect([before.names[id], after.names[id]]).toEqual([winner.name, undefined]);
    expect((await race.read()).racers[0]).toMatchObject({ id, player: null, place: 1 });
    expect(await boardOf(server)).toEqual([leaver.id]);
  });
});

describe('five quick races', () => {
  let regular, raceIds;

  /** The shortest rated race: all fight once, and leave. */
  async function briefRace(clients) {
    const race = await quickRace(server, clients);
    await race.playPhase();
    for (const client of clients) await race.ask(client, races.LeaveRace);
    await recordOf(race);
    return race.id;
  }

  beforeAll(async () => {
    regular = await server.register();
    const clients = [regular, ...(await guests(server, 3))];
    raceIds = [];
    while (raceIds.length < 5) raceIds.unshift(await briefRace(clients));
  });

  it('end the provisional time, which ranks a player above all who are still in it', async () => {
    const newcomer = await server.register();
    const race = await quickRace(server, [newcomer, ...(await guests(server, 3))]);
    await playOut(race, { strong: [newcomer] });

    const [settled, lucky] = [await ratingOf(server, regular), await ratingOf(server, newcomer)];
    expect(settled).toMatchObject({ provisional: false, races: 5, rank: 1 });
    expect(lucky).toMatchObject({ provisional: true, rank: 2 });
    expect(lucky.value).toBeGreaterThan(settled.value);
  });

  it('are in the history and the list of past races, newest first', async () => {
    const { name } = regular;
    const { rating, ratingHistory } = (await regular.ask(ReadPlayerRating, { name })).player;
    expect(ratingHistory.map(({ raceId }) => raceId)).toEqual(raceIds);
    expect(ratingHistory.map(({ provisional }) => provisional).join()).toBe(
      'false,true,true,true,true',
    );
    expect([ratingHistory[0].after, ratingHistory[4].before]).toEqual([rating.value, 1500]);

    const { me } = await regular.ask('{ me { races(first: 2) { pageInfo { endCursor } } } }');
    const after = me.races.pageInfo.endCursor;
    const { nodes } = (await regular.ask(ListPlayerRaces, { name, after })).player.races;
    expect(nodes).toMatchObject(raceIds.slice(2).map((id) => ({ race: { id, racerCount: 4 } })));
  });

  it('give a rating that a rebuild would mend, and report, if it were damaged', async () => {
    const before = await ratingOf(server, regular);
    await server.database.query('UPDATE ratings SET mu = mu + 1 WHERE player_id = $1', [
      regular.id,
    ]);
    expect(await ratingEqualsRebuild(server.database, regular.id)).toBe(false);

    const admin = await officer(server, 'ADMIN');
    await act(admin, 'startBulkJob(kind: REBUILD) { id }');
    const job = await eventually(async () =>
      (await admin.ask('{ bulkJobs { status faults } }')).bulkJobs.find(
        ({ status }) => status === 'DONE',
      ),
    );
    expect(job.faults).toBe(1);
    expect(await ratingOf(server, regular)).toEqual(before);
  });
});

test('one who deletes their account in a race is not waited for, and the rest are rated', async () => {
  const [gone, ...others] = await guests(server, 4);
  const race = await quickRace(server, [gone, ...others]);
  await race.playPhase();
  await gone.ask('mutation { deleteAccount(password: "") }');
  await playOut(race, { clients: others });

  expect((await race.read()).racers[0]).toMatchObject({ player: null, fate: 'LEFT', place: 4 });
  expect((await changeOf(race, others[0])).change).toBeGreaterThan(0);
});
