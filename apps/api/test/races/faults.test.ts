import * as races from '@chaosforge/client/races';
import { eventually } from '@chaosforge/domain/testing';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '@chaosforge/platform';
import { useServer } from '../harness.js';
import { FIGHT, Play } from '../play.js';
import { guests, TestRace } from './racers.js';

/* The ways in which multiplayer games are known to go wrong. */

const LOCK = { type: 'lock', offer: 0, locked: true };
const hostOf = ({ racers }) => racers.find(({ host }) => host)?.player.id;

describe('with two APIs', () => {
  const server = useServer({ worker: false });
  let elsewhere;
  beforeAll(async () => {
    const { url } = await server.startApi();
    elsewhere = (client) => client.with({}, url);
  });

  it('a commit that meets the deadline lands in exactly one phase, or is refused as late', async () => {
    const [ann, bob] = await guests(server, 2);
    const race = await TestRace.start(server, [ann, bob], { floors: 10 });
    const { database } = server;

    for (let floor = 1; floor <= 6; floor++) {
      await race.ask(bob, races.ResumeRace);
      await race.commit(ann);
      const { from, actions } = await race.moveOf(bob);
      const move = { id: race.id, from, actions: [LOCK, ...actions] };
      const passDeadline = () =>
        database.query(
          `UPDATE races SET deadline = phase_started_at WHERE id = $1 AND phase = 'SHOP'`,
          [race.id],
        );
      const commit = async (client) => {
        await new Promise((resolve) => setTimeout(resolve, 12 * (floor - 1)));
        return client.send(races.CommitRace, move);
      };

      const [, ...answers] = await Promise.all([
        passDeadline(),
        commit(bob),
        commit(elsewhere(bob)),
      ]);

      const [code, codeOfRepeat] = answers.map(({ errors }) => errors?.[0].extensions.code);
      expect([undefined, 'PHASE_CLOSED']).toContain(code);
      expect(codeOfRepeat).toBe(code);
      expect((await race.runOf(bob)).actions.slice(from)).toEqual(code ? actions : move.actions);
      const state = await race.read();
      expect(state).toMatchObject({ floor, phase: 'BLESSING' });
      expect(state.keys).toHaveLength(2 * floor);
      await race.playPhase([bob, ann]);
    }
  });

  it('all of sixteen commits at once close the phase once', async () => {
    const clients = (await guests(server, 16)).map((one, at) => (at % 2 ? one : elsewhere(one)));
    const race = await TestRace.start(server, clients);

    const answers = await Promise.all(
      clients.map((client) => race.ask(client, races.CommitRace, { from: 0, actions: [FIGHT] })),
    );

    expect(answers.filter(({ keys }) => keys.length === 2)).toHaveLength(1);
    expect((await race.read()).racers.map(({ actionCount }) => actionCount)).toEqual(
      clients.map(() => 1),
    );
  });

  it('a racer may change API between any two calls', async () => {
    const [ann, bob] = await guests(server, 2);
    const race = await TestRace.start(server, [ann, bob]);

    await race.reroll(ann);
    await race.playPhase([elsewhere(ann), bob]);

    expect(await race.finish()).toMatchObject({ status: 'FINISHED' });
  });
});

describe('by the timers', () => {
  const server = useServer({ worker: false, raceTimers: false });
  const { clock, raceTimers: timers } = server;

  /** Time passes with an API serving. */
  async function serveFor(ms) {
    await timers.raceHeartbeat();
    clock.advance(ms);
    await server.database.query('UPDATE race_heartbeat SET beat_at = $1', [clock.now()]);
    await timers.raceDeadlines();
  }

  async function comeBackAfter(ms) {
    await timers.raceHeartbeat();
    clock.advance(ms);
    // Either may be the first to run.
    await timers.raceDeadlines();
    await timers.raceHeartbeat();
    await timers.raceDeadlines();
  }

  const secondsLeft = ({ deadline }) => (new Date(deadline) - clock.now()) / SECOND_MS;

  beforeEach(() => timers.raceHeartbeat());

  it('a client that missed a message catches up by itself', async () => {
    const [ann, bob] = await guests(server, 2);
    const race = await TestRace.start(server, [ann, bob]);
    const feed = race.watch(ann);
    const { version } = await feed.until(() => true);

    // As if the process that made a change had died before it announced it.
    await server.database.query('UPDATE races SET version = version + 1 WHERE id = $1', [race.id]);
    await timers.racePresence();
    await feed.until((update) => update.version > version);

    await feed.close();
    await race.playPhase();
    await race.playPhase();
    const first = await race.watch(ann).until(() => true);
    expect(first).toMatchObject({ floor: 2, phase: 'SHOP', keys: (await race.runOf(ann)).keys });
  });

  it('every lobby and race ends by itself, and keeps nobody from another game', async () => {
    const [ann, bob, cat] = await guests(server, 3);
    const lobby = await TestRace.host(server, [ann]);
    const race = await TestRace.start(server, [bob, cat], { series: 2 });
    await Play.start(ann);
    await comeBackAfter(24 * HOUR_MS);

    await serveFor(9 * MINUTE_MS);
    expect((await lobby.read()).status).toBe('LOBBY');
    for (let minutes = 9; minutes < 31; minutes++) await serveFor(MINUTE_MS);

    const ended = [lobby, race, await race.next()];
    const statuses = await Promise.all(ended.map(async (one) => (await one.read()).status));
    expect(statuses).toEqual(['CANCELLED', 'FINISHED', 'FINISHED']);
    for (const client of [ann, bob, cat]) await client.ask(races.CreateRace);
  });

  it('a race that cannot be moved on is cancelled, and holds up no other', async () => {
    const [broken, sound] = [
      await TestRace.start(server, await guests(server, 2)),
      await TestRace.start(server, await guests(server, 2)),
    ];
    await server.database.query(
      `UPDATE runs SET actions = '[{"type": "retreat"}]' WHERE race_id = $1`,
      [broken.id],
    );

    await serveFor(MINUTE_MS);
    expect([(await broken.read()).phase, (await sound.read()).phase]).toEqual(['SHOP', 'BLESSING']);
    await serveFor(11 * MINUTE_MS);
    expect((await broken.read()).status).toBe('CANCELLED');
  });

  it('a phase in which no API was serving is extended, not played for the racers', async () => {
    const [ann, bob] = await guests(server, 2);
    const race = await TestRace.start(server, [ann, bob]);
    await race.commit(ann);
    await serveFor(20 * SECOND_MS);
    const feed = race.watch(bob);
    await feed.next();

    await comeBackAfter(HOUR_MS);
    const extended = await feed.until((update) => secondsLeft(update) > 0);
    expect(extended).toMatchObject({
      phase: 'SHOP',
      racers: [{ committed: true }, { silent: false }],
    });
    expect(secondsLeft(extended)).toBe(40);

    await serveFor(39 * SECOND_MS);
    await comeBackAfter(10 * SECOND_MS);
    expect(secondsLeft(await race.read())).toBe(15);
    await serveFor(15 * SECOND_MS);
    expect((await race.read()).phase).toBe('BLESSING');
  });

  it('a crash of the database, which forgets the heartbeat, gives a phase its whole clock', async () => {
    const race = await TestRace.start(server, await guests(server, 2));
    await server.database.query('TRUNCATE race_heartbeat');
    clock.advance(5 * MINUTE_MS);

    await timers.raceDeadlines();
    await timers.raceHeartbeat();

    expect(secondsLeft(await race.read())).toBe(60);
  });
});

describe('when people go', () => {
  const server = useServer();

  it('the longest-seated human takes over from a host who leaves', async () => {
    const [ann, bob, cat, dan] = await guests(server, 4);
    const race = await TestRace.host(server, [ann]);
    const bot = (await race.ask(ann, races.AddRaceBot)).racers[1];
    for (const client of [bob, cat, dan]) await client.ask(races.JoinRace, { code: race.code });

    expect(hostOf(await race.ask(ann, races.LeaveRace))).toBe(bob.id);
    await race.ask(bob, races.RemoveRacer, { racerId: bot.id });
    await race.ask(bob, races.StartRace);
    expect(hostOf(await race.ask(bob, races.LeaveRace))).toBe(cat.id);
    await race.finish([cat, dan]);
    expect(hostOf(await race.ask(cat, races.RematchRace))).toBe(cat.id);
  });

  it('a lobby that only bots are left in is cancelled', async () => {
    const [ann] = await guests(server, 1);
    const race = await TestRace.host(server, [ann]);
    await race.ask(ann, races.AddRaceBot);

    expect(await race.ask(ann, races.LeaveRace)).toMatchObject({
      status: 'CANCELLED',
      deadline: null,
    });
  });

  it("a race's page outlives a racer's deleted account, without their name", async () => {
    const [ann, bob] = await guests(server, 2);
    const race = await TestRace.start(server, [ann, bob]);
    const { racers } = await race.finish();
    const replayPath = `/api/runs/${racers[1].id}/replay`;
    await eventually(async () => (await ann.get(replayPath)).ok);
    const page = `query ($id: ID!) { race(id: $id) {
      racers { place points player { name } run { actions keys player { name } racer { place } } }
      seriesTable { player { name } } } }`;
    const before = await race.ask(ann, page);

    await bob.ask('mutation { deleteAccount(password: "") }');

    const after = await race.ask(ann, page);
    const run = { ...before.racers[1].run, player: { name: '[deleted]' } };
    expect(run.racer).toEqual({ place: before.racers[1].place });
    expect(after.racers).toEqual([before.racers[0], { ...before.racers[1], player: null, run }]);
    expect(JSON.stringify(after)).not.toContain(bob.name);
    expect((await ann.get(replayPath)).status).toBe(200);
  });
});
