import * as races from '@chaosforge/client/races';
import { grantSeals } from '@chaosforge/domain/players';
import { eventually } from '@chaosforge/domain/testing';
import { httpRefusal, refused } from '../client.js';
import { useServer } from '../harness.js';
import { guests, TestRace } from './racers.js';
import {
  botsHaveCommitted,
  changeOf,
  enter,
  playOut,
  quickRace,
  ratingOf,
  recordOf,
} from './rated.js';

const policiesOf = ({ racers }) => racers.map(({ policy }) => policy);

describe('gathering a quick race', () => {
  const server = useServer({ worker: false });
  afterEach(() => server.database.query(`DELETE FROM races WHERE status = 'LOBBY'`));

  const rate = (client, mu) =>
    server.database.query('INSERT INTO ratings VALUES ($1, $2, 3000000, 9)', [client.id, mu * 1e6]);

  test('a lone visitor waits 15 seconds, and house bots fill the race to four', async () => {
    const guest = await server.guest();
    const lobby = await enter(guest);
    expect(lobby).toMatchObject({ kind: 'QUICK', status: 'LOBBY', chapter: 1, code: null });
    expect(lobby).toMatchObject({ floors: 5, shopSeconds: 45, startsByItself: true });
    expect(Date.parse(lobby.deadline) - Date.parse(lobby.now)).toBe(15_000);

    const race = await new TestRace(server, lobby, [guest]).runOutClock();
    expect(race.status).toBe('RACING');
    expect(policiesOf(race)).toEqual([null, 'standard', 'expert', 'random']);
    expect(race.racers.map(({ player }) => player.bot)).toEqual([false, true, true, true]);
    expect(await enter(guest)).toMatchObject({ id: lobby.id, me: lobby.me });
  });

  test('callers through two APIs meet, eight start at once, and a repeat keeps its seat', async () => {
    const other = await server.startApi();
    const players = await guests(server, 10);
    const seats = await Promise.all(
      players.map((player) => Promise.all([enter(player), enter(player.with({}, other.url))])),
    );
    for (const [one, again] of seats) expect([again.id, again.me]).toEqual([one.id, one.me]);

    const ids = [...new Set(seats.map(([{ id }]) => id))];
    const gathered = await Promise.all(ids.map((id) => new TestRace(server, { id }, []).read()));
    expect(gathered.map(({ status, racers }) => [status, racers.length]).sort()).toEqual([
      ['LOBBY', 2],
      ['RACING', 8],
    ]);
    await other.close();
  });

  test('declared bots, and players far apart in rating, have lobbies of their own', async () => {
    const [human, peer, master] = await guests(server, 3);
    const [bot, rival] = [await server.guest({ bot: true }), await server.guest({ bot: true })];
    await Promise.all([rate(peer, 30), rate(master, 45)]);
    const ids = [];
    for (const client of [human, bot, master, peer, rival]) ids.push((await enter(client)).id);
    expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 1, 2, 0, 1]);

    const race = await new TestRace(server, { id: ids[2] }, []).runOutClock();
    expect(policiesOf(race)).toEqual([null, 'expert', 'expert', 'standard']);
  });

  test('one who becomes a bot while waiting does not race the humans', async () => {
    const [human, turned] = await guests(server, 2);
    const [lobby] = [await enter(human), await enter(turned)];
    await turned.ask('mutation { declareBot { id } }');
    const race = new TestRace(server, lobby, []);
    expect((await race.runOutClock()).racers).toHaveLength(4);
    expect(await race.racerOf(turned)).toBeUndefined();
  });

  test('the chapter is one that all have open', async () => {
    const [veteran, novice] = await guests(server, 2);
    await grantSeals(server.databaseUrl, veteran.id, [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    const lobby = await eventually(async () => {
      const opened = await enter(veteran);
      if (opened.chapter > 1) return opened;
      await veteran.ask(races.LeaveRace, { id: opened.id });
    });
    expect(await enter(novice)).toMatchObject({ id: lobby.id, chapter: 1 });
  });

  test('a seat in a room must be left first, and nobody commands a quick race', async () => {
    const [host, guest] = await guests(server, 2);
    const room = await TestRace.host(server, [host]);
    expect(await host.refusal(races.QuickRace)).toMatchObject({
      code: 'ALREADY_SEATED',
      raceId: room.id,
    });
    const { id } = await enter(guest);
    expect(await guest.refusal(races.StartRace, { id })).toEqual(refused('NOT_HOST'));
  });

  test('queueing is limited, and asking for a seat that is held is free', async () => {
    const env = { CHAOSFORGE_RATE_LIMIT: 'on', CHAOSFORGE_LIMIT_PLAYER_JOINS: '2' };
    const limited = await server.startApi(env);
    const guest = (await server.guest()).with({}, limited.url);
    for (let seat = 0; seat < 2; seat++) {
      await enter(guest);
      await guest.ask(races.LeaveRace, { id: (await enter(guest)).id });
    }
    expect(await guest.refusal(races.QuickRace)).toEqual(refused('RATE_LIMITED', 'races joined'));
    await limited.close();
  });
});

describe('house bots and the end of a race', () => {
  const server = useServer();
  const earnings = async (client) => {
    const { me } = await client.ask(
      '{ me { meritXp sigils seals bests { rank } runs { nodes { status rewards { meritXp } } } } }',
    );
    const [{ fatigue, estate }] = await server.database.query(
      'SELECT fatigue, estate FROM players LEFT JOIN estates ON player_id = id WHERE id = $1',
      [client.id],
    );
    return { ...me, fatigue, floors: estate?.deeds.floors ?? 0 };
  };

  test('with two workers, bots play a quick race, which is recorded and earns merit alone', async () => {
    const second = await server.startWorker();
    const player = await server.register();
    const race = await quickRace(server, [player]);
    const early = await httpRefusal(server.visitor.get(`/api/races/${race.id}/record`));
    expect(early).toMatchObject({ code: 'NO_RECORD', status: 'RACING' });

    const record = await playOut(race, { strong: [player] });
    await second.close();
    const { id } = await race.racerOf(player);
    expect(record.names).toEqual({ [id]: player.name });
    const bots = record.racers.filter(({ houseBot }) => houseBot);
    expect(bots).toHaveLength(3);
    for (const { replay } of bots) expect(replay.actions.length).toBeGreaterThan(9);
    expect(await changeOf(race, player)).toMatchObject({ before: 1500, provisional: true });

    const { result } = record.racers.find(({ houseBot }) => !houseBot).replay;
    expect(result.meritXp).toBeGreaterThan(0);
    expect(await earnings(player)).toEqual({
      ...{ meritXp: result.meritXp, sigils: 0, seals: [], bests: [], fatigue: {} },
      floors: result.floorReached,
      runs: { nodes: [{ status: 'VERIFIED', rewards: { meritXp: result.meritXp } }] },
    });
    expect((await player.ask('{ itemStats { runs } }')).itemStats.runs).toBe(0);
  });

  test('a room earns nothing and is not rated', async () => {
    const host = await server.register();
    const race = await TestRace.host(server, [host]);
    await race.ask(host, races.AddRaceBot);
    await race.ask(host, races.StartRace);
    const record = await playOut(race, { strong: [host] });

    expect(record.racers.find(({ houseBot }) => !houseBot).replay.result.meritXp).toBeGreaterThan(
      0,
    );
    expect(await earnings(host)).toMatchObject({ meritXp: 0, sigils: 0, floors: 0 });
    expect(await changeOf(race, host)).toBeNull();
  });

  test("a worker's outage hands out no rating", async () => {
    const player = await server.register();
    await server.worker.close();
    const race = await quickRace(server, [player]);
    await race.commit(player);
    expect(await race.runOutClock()).toMatchObject({ phase: 'BLESSING' });

    server.worker = await server.startWorker();
    await botsHaveCommitted(race);
    await playOut(race, { strong: [player] });
    expect(await changeOf(race, player)).toBeNull();
  });

  test('a revoked key is replaced on records too', async () => {
    const race = await quickRace(server, await guests(server, 4));
    const before = await playOut(race);
    await server.worker.close();
    await server.database.query('DELETE FROM signing_keys');
    await server.startWorker({ CHAOSFORGE_SIGNING_KEY: '7a'.repeat(32) });

    const signedByOld = `SELECT 1 FROM race_records WHERE receipt ->> 'keyId' = $1`;
    await eventually(
      async () => (await server.database.query(signedByOld, [before.receipt.keyId])).length === 0,
    );
    const after = await recordOf(race);
    expect({ ...after, receipt: null }).toEqual({ ...before, receipt: null });
    expect(await ratingOf(server, race.clients[0])).toMatchObject({ races: 1 });
  });

  test('no record is found for an id that is no race', async () => {
    for (const id of ['nonsense', crypto.randomUUID()]) {
      const refusal = await httpRefusal(server.visitor.get(`/api/races/${id}/record`));
      expect(refusal).toMatchObject({ status: 404, code: 'NOT_FOUND' });
    }
  });
});
