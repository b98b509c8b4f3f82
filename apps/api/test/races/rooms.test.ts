import * as races from '@chaosforge/client/races';
import { currentRuleset } from '@chaosforge/content';
import { MINUTE_MS, SECOND_MS } from '@chaosforge/platform';
import { refused } from '../client.js';
import { useServer } from '../harness.js';
import { guests, TestRace } from './racers.js';

const server = useServer({ worker: false, raceTimers: false });

const namesIn = ({ racers }) => racers.map(({ player }) => player.name);
const hostOf = ({ racers }) => racers.find(({ host }) => host)?.player.id;
const byCode = async (code, client = server.visitor) =>
  (await client.ask(races.ReadRace, { code })).race;

it('opens a room on the default terms, with its host seated', async () => {
  const ann = await server.guest();

  const { createRace: race } = await ann.ask(races.CreateRace);

  expect(race).toMatchObject({
    ...{ status: 'LOBBY', kind: 'ROOM', listed: false, floor: 1, phase: null, keys: [] },
    ...{ chapter: 1, floors: 10, shopSeconds: 60, series: 1, number: 1 },
    code: expect.stringMatching(/^[0-9A-Z]{4}-[0-9A-Z]{4}$/),
    me: { id: race.racers[0].id },
    racers: [{ host: true, present: true, points: 0, place: null, player: { id: ann.id } }],
  });
  expect((await ann.ask(races.MyRace)).myRace.id).toBe(race.id);
});

it.each([
  [{ floors: 7 }, '5 or 10'],
  [{ shopSeconds: 29 }, 'shopSeconds'],
  [{ shopSeconds: 181 }, 'shopSeconds'],
  [{ series: 8 }, 'series'],
  [{ chapter: 11 }, 'chapter'],
])('refuses the terms %j', async (terms, cause) => {
  const ann = await server.guest();
  expect(await ann.refusal(races.CreateRace, terms)).toEqual(refused('BAD_USER_INPUT', cause));
});

it('finds a room by its code however it is typed, and by no other', async () => {
  const { id, code } = await TestRace.host(server, await guests(server, 1));

  for (const typed of [
    ` ${code.toLowerCase().replace('-', ' ')}`,
    `https://a.example/races/${code}`,
  ]) {
    expect(await byCode(typed)).toMatchObject({ id, code });
  }
  const bob = await server.guest();
  for (const wrong of ['ZZZZ-ZZZZ', '', 'no code\0', id]) {
    expect(await byCode(wrong)).toBeNull();
    expect(await bob.refusal(races.JoinRace, { code: wrong })).toEqual(
      refused('NOT_FOUND', 'room'),
    );
  }
  expect(await bob.refusal(races.ReadRace, {})).toEqual(refused('BAD_USER_INPUT', 'id or a code'));
  expect(await bob.ask(races.ReadRace, { id: 'nonsense' })).toEqual({ race: null });
  expect(await bob.refusal(races.StartRace, { id: 'nonsense' })).toEqual(refused('NOT_FOUND'));
});

it('shows a room and its code to strangers only while it is listed', async () => {
  const [ann] = await guests(server, 1);
  const race = await TestRace.host(server, [ann]);
  const seen = async () => [
    (await race.read()).code,
    (await server.visitor.ask(races.ListedRaces)).listedRaces.map(({ code }) => code),
  ];

  expect(await seen()).toEqual([null, []]);
  await race.ask(ann, races.SetRaceListed, { listed: true });
  expect(await seen()).toEqual([race.code, [race.code]]);
  await race.ask(ann, races.SetRaceListed, { listed: false });
  expect(await seen()).toEqual([null, []]);
});

it('gives a player one seat, even if they ask for several at once', async () => {
  const [ann, bob, cat] = await guests(server, 3);
  const rooms = [await TestRace.host(server, [ann]), await TestRace.host(server, [bob])];
  const other = await server.startApi();
  const catElsewhere = cat.with({}, other.url);

  const answers = await Promise.all(
    [cat, catElsewhere].map((client, at) => client.send(races.JoinRace, { code: rooms[at].code })),
  );

  await other.close();
  const [{ id, code }, refusing] = answers[0].errors ? rooms.toReversed() : rooms;
  const seatedThere = { code: 'ALREADY_SEATED', raceId: id };
  expect(answers.flatMap(({ errors = [] }) => errors)).toMatchObject([{ extensions: seatedThere }]);
  expect(await cat.refusal(races.JoinRace, { code })).toMatchObject({
    ...seatedThere,
    sameRoom: true,
  });
  expect(await cat.refusal(races.CreateRace)).toMatchObject({ ...seatedThere, sameRoom: false });
  await cat.ask(races.LeaveRace, { id });
  expect((await cat.ask(races.JoinRace, { code: refusing.code })).joinRace.racers).toHaveLength(2);
});

it('refuses a seat in a room that is full, has started or has ended', async () => {
  const [ann, bob] = await guests(server, 2);
  const race = await TestRace.host(server, [ann]);
  const joining = () => bob.refusal(races.JoinRace, { code: race.code });
  expect(await race.refusal(ann, races.StartRace)).toEqual(refused('TOO_FEW_RACERS'));
  for (let bots = 0; bots < 31; bots++) await race.ask(ann, races.AddRaceBot);

  expect(await joining()).toEqual(refused('ROOM_FULL', '32'));
  expect(await race.refusal(ann, races.AddRaceBot)).toEqual(refused('ROOM_FULL'));
  await race.ask(ann, races.StartRace);
  expect(await joining()).toEqual(refused('RACE_STARTED'));
  expect(await race.refusal(ann, races.StartRace)).toEqual(refused('RACE_STARTED'));
  expect((await race.ask(bob, races.ReadRaceLogs)).racers.filter(({ run }) => run)).toHaveLength(
    32,
  );
  await race.ask(ann, races.LeaveRace);
  expect(await joining()).toEqual(refused('RACE_ENDED'));
});

it("keeps the host's commands from other racers", async () => {
  const [ann, bob] = await guests(server, 2);
  const race = await TestRace.host(server, [ann, bob]);
  const before = await server.stored();
  const given = { listed: true, floors: 10, racerId: (await race.racerOf(ann)).id };

  for (const name of [
    'StartRace',
    'AddRaceBot',
    'SetRaceTerms',
    'SetRaceListed',
    'RemoveRacer',
    'RematchRace',
  ]) {
    expect(await race.refusal(bob, races[name], given)).toEqual(refused('NOT_HOST'));
  }
  const commit = { from: 0, actions: [{ type: 'fight' }] };
  expect(await race.refusal(bob, races.CommitRace, commit)).toEqual(refused('RACE_NOT_STARTED'));
  expect(await server.stored()).toEqual(before);
});

it('marks a house bot as one, and makes no player of it', async () => {
  const [ann] = await guests(server, 1);
  const race = await TestRace.host(server, [ann]);
  const players = await server.database.query('SELECT id FROM players');

  await race.ask(ann, races.AddRaceBot, { policy: 'expert' });
  const [, bot] = (await race.ask(ann, races.StartRace)).racers;

  expect(bot).toMatchObject({ policy: 'expert', host: false, player: { bot: true } });
  const { run } = await ann.ask(`{ run(id: "${bot.id}") { player { id name bot } } }`);
  expect(run.player).toEqual(bot.player);
  expect(await server.database.query('SELECT id FROM players')).toEqual(players);
});

it('removes a bot, or a player for good', async () => {
  const [ann, bob] = await guests(server, 2);
  const race = await TestRace.host(server, [ann, bob]);
  expect(await race.refusal(ann, races.AddRaceBot, { policy: 'best' })).toEqual(
    refused('BAD_USER_INPUT', 'expert'),
  );
  const { racers } = await race.ask(ann, races.AddRaceBot);

  for (const { id } of racers.slice(1)) await race.ask(ann, races.RemoveRacer, { racerId: id });

  expect(namesIn(await race.read())).toEqual([ann.name]);
  expect(await bob.refusal(races.JoinRace, { code: race.code })).toEqual(
    refused('REMOVED_FROM_ROOM'),
  );
  await bob.ask(races.CreateRace);
});

it('lends any chapter, with the squad that each racer drafts for it', async () => {
  const [ann, bob] = await guests(server, 2);
  const usualOf = (chapter) => currentRuleset.chapters[chapter - 1].draft.usual;
  const squadOf = async (client) =>
    (await race.runOf(client)).ticket.squad.map(({ position }) => position);
  const race = await TestRace.host(server, [ann]);
  const setup = { squad: usualOf(1).toReversed() };
  expect(
    (await bob.ask(races.JoinRace, { code: race.code, setup })).joinRace.racers[1].setup,
  ).toEqual(setup);

  await race.ask(ann, races.SetRaceTerms, { chapter: 10 });
  const nobody = { setup: { squad: [] } };
  expect(await race.refusal(ann, races.SetRaceSetup, nobody)).toEqual(
    refused('BAD_USER_INPUT', 'squad'),
  );
  await race.ask(ann, races.SetRaceSetup, { setup: { squad: usualOf(10).toReversed() } });

  expect(await race.ask(ann, races.StartRace)).toMatchObject({ chapter: 10, floors: 5, floor: 1 });
  expect([await squadOf(ann), await squadOf(bob)]).toEqual([usualOf(10).toReversed(), usualOf(10)]);
});

it('shows who is here, and replaces a host who has long been away with one of them', async () => {
  const [ann, bob, cat] = await guests(server, 3);
  const race = await TestRace.host(server, [ann, bob, cat]);
  const feed = race.watch(cat);
  await feed.next();
  const pass = async (seconds) => {
    for (let left = seconds; left > 0; left -= 15) {
      server.clock.advance(15 * SECOND_MS);
      await server.raceTimers.racePresence();
    }
  };

  await pass(30);
  const briefly = await feed.until(({ racers }) => !racers[0].present);
  expect(briefly.racers.map(({ present }) => present)).toEqual([false, false, true]);
  expect(hostOf(briefly)).toBe(ann.id);

  await pass(75);
  await feed.until((update) => hostOf(update) === cat.id);
  race.watch(bob).next();
  await feed.until(({ racers }) => racers[1].present);
});

it('counts a racer who has no socket as here while they ask for `me`', async () => {
  const [ann, bob] = await guests(server, 2);
  const race = await TestRace.host(server, [ann, bob]);
  server.clock.advance(MINUTE_MS);

  await race.read(bob);

  expect((await race.read()).racers.map(({ present }) => present)).toEqual([false, true]);
});

describe('after a race', () => {
  it('a series goes on in a new lobby, with a running table', async () => {
    const [ann, bob, cat] = await guests(server, 3);
    const first = await TestRace.start(server, [ann, bob, cat], { series: 2 });
    await first.playPhase();
    await first.ask(cat, races.LeaveRace);
    const finished = await first.finish([ann, bob]);
    const second = await first.next();

    expect(finished.offersRematch).toBe(false);
    const lobby = await byCode(first.code);
    expect(lobby).toMatchObject({
      id: second.id,
      number: 2,
      status: 'LOBBY',
      startsByItself: true,
    });
    expect(namesIn(lobby)).toEqual([ann.name, bob.name]);
    expect(await second.refusal(ann, races.SetRaceTerms, { series: 1 })).toEqual(
      refused('BAD_USER_INPUT'),
    );

    await second.ask(ann, races.StartRace);
    const last = await second.finish([ann, bob]);

    expect(last).toMatchObject({ nextRaceId: null, offersRematch: true });
    expect(last.keys[0]).not.toBe(finished.keys[0]);
    const { seriesTable } = await second.ask(ann, races.ReadSeriesTable);
    const pointsOf = ({ id }) =>
      [finished, last].map(
        ({ racers }) => racers.find(({ player }) => player.id === id)?.points ?? null,
      );
    expect(seriesTable.map(({ place }) => place)).toEqual([1, 1, 3]);
    for (const { player, pointsByRace } of seriesTable)
      expect(pointsByRace).toEqual(pointsOf(player));
  });

  it('a rematch seats those who are here and free, under the same code', async () => {
    const [ann, bob, cat, dan] = await guests(server, 4);
    const race = await TestRace.start(server, [ann, bob, cat, dan]);
    expect(await race.refusal(ann, races.RematchRace)).toEqual(refused('RACE_STARTED'));
    await race.finish();
    await race.ask(cat, races.LeaveRace);
    await dan.ask(races.CreateRace);

    const rematch = await race.ask(ann, races.RematchRace);

    expect(rematch).toMatchObject({ code: race.code, number: 1, previousRaceId: race.id });
    expect(namesIn(rematch)).toEqual([ann.name, bob.name]);
    expect((await race.ask(ann, races.RematchRace)).id).toBe(rematch.id);
    expect((await (await race.next()).ask(ann, races.ReadSeriesTable)).seriesTable).toEqual([]);
  });

  it('another racer can ask for the rematch if the host has gone, until the room closes', async () => {
    const [ann, bob, cat, dan] = await guests(server, 4);
    const rooms = [
      await TestRace.start(server, [ann, bob]),
      await TestRace.start(server, [cat, dan]),
    ];
    for (const race of rooms) await race.finish();

    server.clock.advance(MINUTE_MS);
    expect(hostOf(await rooms[0].ask(bob, races.RematchRace))).toBe(bob.id);
    server.clock.advance(30 * MINUTE_MS);
    expect(await rooms[1].refusal(cat, races.RematchRace)).toEqual(refused('RACE_ENDED', 'closed'));
  });
});
