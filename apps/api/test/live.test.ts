import { currentRuleset } from '@chaosforge/content';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { jest } from '@jest/globals';
import { ChangeBus, MINUTE_MS } from '@chaosforge/platform';
import { Run } from '@chaosforge/domain/runs';
import { eventually, insertPlayer, insertRankedRun } from '@chaosforge/domain/testing';
import { createPolicy } from '@chaosforge/bots';
import { isDraw } from '@chaosforge/engine';
import { restoreRun } from '@chaosforge/replay';
import { WebSocket } from 'ws';
import { refusalIn, refused } from './client.js';
import { PASSWORD, useServer } from './harness.js';
import { ABANDON, ADVANCE, FIGHT, Play, readRun, REROLL, RETREAT } from './play.js';
import { FEED, Spectator } from './spectator.js';
import { statementsOf } from './statements.js';

const server = useServer();
const BLESS = { type: 'bless', choice: 0 };

/** A visitor to a second API, which shares nothing with the first but the database. */
let afar;
beforeAll(async () => {
  afar = server.visitor.with({}, (await server.startApi()).url);
});

const startPlay = async (options) => Play.start(await server.guest(options));
const setWatchable = (client, on) =>
  client.ask('mutation ($on: Boolean!) { setWatchable(watchable: $on) { watchable } }', { on });
const listed = async (filter = 'first: 100') =>
  (await afar.ask(`{ liveRuns(${filter}) { run { id } floor spectators } }`)).liveRuns;
const listedIds = async (filter) => (await listed(filter)).map(({ run }) => run.id);
const tv = async (after) =>
  (await afar.ask('query ($after: ID) { tv(after: $after) { id } }', { after })).tv?.id;

/** The built API in a process of its own. */
async function spawnApi() {
  const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));
  const env = { DATABASE_URL: server.databaseUrl, CHAOSFORGE_PORT: '0' };
  const child = spawn(process.execPath, [main], { env, stdio: ['ignore', 'ignore', 'pipe'] });
  const ended = once(child, 'exit');
  const kill = () => child.kill('SIGKILL') && ended;
  for await (const line of createInterface(child.stderr)) {
    if (line.includes('api listening')) return { url: JSON.parse(line).url, kill };
  }
  throw new Error('The API did not start');
}

describe('a feed', () => {
  it("gives the player's state to whoever joins, at any draw, and follows to the verdict", async () => {
    const play = await startPlay();
    const policy = createPolicy('standard', play.id);
    const spectators = [];
    while (spectators.length < 8 && play.state.phase !== 'ended') {
      const spectator = new Spectator(spectators.length % 2 ? server.visitor : afar, play.id);
      spectators.push(await spectator.upTo(play.log.length));
      expect(spectator.keys).toEqual(play.keys);
      expect(restoreRun(spectator.ticket, spectator.log, spectator.keys).state).toEqual(play.state);
      const actions = policy.turn(play.state);
      if (!isDraw(actions.at(-1))) break;
      await play.advance(...actions);
    }
    const ending = play.state.phase === 'ended' ? [] : [RETREAT];
    await play.client.ask(ABANDON, { runId: play.id });

    for (const spectator of [...spectators, new Spectator(afar, play.id)]) {
      await spectator.until(({ status }) => status === 'VERIFIED');
      expect(spectator).toMatchObject({ log: [...play.log, ...ending], keys: play.keys });
      expect(await spectator.feed.next()).toBeUndefined();
    }
  });

  it('comes through another API process, and resumes from any action when that is killed', async () => {
    const play = await startPlay();
    const doomed = await spawnApi();
    const spectator = new Spectator(afar.with({}, doomed.url), play.id);
    try {
      await spectator.upTo(0);
      await play.advance({ type: 'lock', offer: 0, locked: true }, REROLL);
      await spectator.upTo(2);
    } finally {
      await doomed.kill();
    }
    await play.advance(REROLL);
    await play.advance(FIGHT);
    await spectator.connect(afar).upTo(4);
    expect(spectator).toMatchObject({ log: play.log, keys: play.keys });

    const { data } = await afar.subscribe(FEED, { id: play.id, from: 1 }).next();
    expect(data.runFeed).toMatchObject({ actions: play.log.slice(1), keys: play.keys.slice(1) });
  });

  it('carries each action once, when the player repeats, skips or reorders batches', async () => {
    const play = await startPlay();
    const spectator = await new Spectator(afar, play.id).upTo(0);
    const send = (from) => play.client.send(ADVANCE, { runId: play.id, from, actions: [REROLL] });
    expect(refusalIn(await send(1))).toEqual(refused('LOG_CONFLICT'));
    await play.advance(REROLL);
    await play.advance(REROLL);
    await Promise.all([send(1), send(0), send(1)]);
    await play.advance(FIGHT);
    expect(await spectator.upTo(3)).toMatchObject({ log: play.log, keys: play.keys });
  });

  it('reads no log for a draw, unless the draw is long or comes after others unseen', async () => {
    const play = await startPlay();
    const spectator = await new Spectator(server.visitor, play.id).upTo(0);
    const logsReadBy = async (draw) => {
      const statements = await statementsOf(async () => {
        await draw();
        await spectator.upTo(play.log.length);
      });
      expect(spectator).toMatchObject({ log: play.log, keys: play.keys });
      return statements.filter((text) => text.includes('raceKeys')).length;
    };
    const locks = Array(200).fill({ type: 'lock', offer: 0, locked: true });
    const twoUnheard = async () => {
      const announce = jest
        .spyOn(ChangeBus.prototype, 'announceSoon')
        .mockImplementationOnce(() => {});
      await play.advance(REROLL);
      announce.mockRestore();
      await play.advance(REROLL);
    };

    expect(await logsReadBy(() => play.advance(REROLL))).toBe(0);
    expect(await logsReadBy(() => play.advance(...locks, REROLL))).toBe(1);
    await logsReadBy(twoUnheard);
    expect(await logsReadBy(() => play.advance(FIGHT))).toBe(0);
  });

  it('makes up for an announcement that was lost', async () => {
    const { id } = await startPlay();
    const spectator = await new Spectator(afar, id).upTo(0);
    await server.database.manager.update(Run, id, { actions: [REROLL], actionCount: 1 });
    expect((await spectator.upTo(1)).log).toEqual([REROLL]);
  });

  it('ends with the rejection of an illegal log', async () => {
    const play = await startPlay();
    const spectator = await new Spectator(afar, play.id).upTo(0);
    await play.advance(BLESS);
    await play.submit([]);
    await spectator.until(({ status }) => status === 'REJECTED');
    expect(await spectator.feed.next()).toBeUndefined();
    expect(await readRun(afar, play.id)).toMatchObject({ ticket: play.ticket, actions: [BLESS] });
  });

  it('answers each query in its own shape', async () => {
    const play = await startPlay();
    const query = `subscription ($id: ID!, $keys: Boolean!) {
      runFeed(id: $id) { actions keys @include(if: $keys) }
    }`;
    const feeds = [true, false].map((keys) => afar.subscribe(query, { id: play.id, keys }));
    await Promise.all(feeds.map((feed) => feed.next()));
    const key = await play.advance(REROLL);
    const drawn = feeds.map((feed) => feed.until(({ runFeed }) => runFeed.actions.length > 0));
    expect(await Promise.all(drawn)).toEqual([
      { runFeed: { actions: [REROLL], keys: [key] } },
      { runFeed: { actions: [REROLL] } },
    ]);
  });

  it('refuses a place outside the log, and a run that is not there', async () => {
    const { id, client } = await startPlay();
    const refusal = async (variables) => refusalIn(await afar.subscribe(FEED, variables).next());
    expect(await refusal({ id, from: 1 })).toEqual(refused('BAD_USER_INPUT', 'has 0 actions'));
    expect(await refusal({ id, from: -1 })).toEqual(refused('BAD_USER_INPUT', 'cannot be -1'));
    expect(await refusal({ id: client.id })).toEqual(refused('NOT_FOUND'));
    expect(await refusal({ id: 'nonsense' })).toEqual(refused('NOT_FOUND'));
  });
});

describe('spectators', () => {
  it('are counted over all replicas, until they or their replica are gone', async () => {
    const { id } = await startPlay();
    const [here, there] = [server.visitor, afar].map((client) => new Spectator(client, id));
    await Promise.all([here, there].map((one) => one.until(({ spectators }) => spectators === 2)));

    await there.feed.close();
    await server.database.query('INSERT INTO audiences VALUES ($1, $1, 40, $2)', [
      id,
      server.clock.now().toISOString().replace('.000', '.001'),
    ]);
    await here.until(({ spectators }) => spectators === 41);
    server.clock.advance(1);
    await here.until(({ spectators }) => spectators === 1);
    expect(await listed()).toContainEqual({ run: { id }, floor: 1, spectators: 1 });
  });

  it('are dropped if they stop reading, while the others go on', async () => {
    const play = await startPlay();
    const prompt = await new Spectator(server.visitor, play.id).upTo(0);
    const slow = new WebSocket(
      `${server.url.replace('http', 'ws')}/graphql`,
      'graphql-transport-ws',
    );
    await once(slow, 'open');
    slow.send(JSON.stringify({ type: 'connection_init' }));
    await once(slow, 'message');
    slow.pause();
    const payload = {
      query: `subscription { runFeed(id: "${play.id}") { a: actions b: actions } }`,
    };
    for (let id = 1; id <= 20; id++)
      slow.send(JSON.stringify({ id: `${id}`, type: 'subscribe', payload }));
    await prompt.until(({ spectators }) => spectators === 21);

    // It has to be more than the kernel will take on the client's behalf.
    const mark = { type: 'mark', gear: 1, mark: 'm'.repeat(64) };
    await play.advance(...Array(4_000).fill(mark), REROLL);
    await prompt.upTo(4_001);
    await eventually(async () =>
      (await listed()).some(({ run, spectators }) => run.id === play.id && spectators === 1),
    );
    await play.advance(FIGHT);
    expect((await prompt.upTo(4_002)).keys).toEqual(play.keys);
    slow.resume();
    expect((await once(slow, 'close'))[0]).toBe(1006);
  });
});

describe('a player who turns off being watched', () => {
  it('is hidden by every route, from the very next draw, until the verdict', async () => {
    const play = await Play.start(await server.register());
    const { id, client } = play;
    const spectator = await new Spectator(afar, id).upTo(0);
    const shown =
      'status ticket squad { position } actions actionCount keys secret items watchable replayUrl';
    const updates = afar.subscribe(`subscription { runUpdated(id: "${id}") { ${shown} } }`);
    await updates.next();

    expect(await setWatchable(client, false)).toEqual({ setWatchable: { watchable: false } });
    await play.advance(REROLL);
    expect(await spectator.refusal()).toEqual(refused('NOT_WATCHABLE'));
    expect(spectator.log).toEqual([]);
    expect(await new Spectator(afar, id).refusal()).toEqual(refused('NOT_WATCHABLE'));

    const hidden = {
      status: 'PLAYING',
      ticket: {
        runId: id,
        playerId: client.id,
        ruleset: currentRuleset.id,
        mode: 'ARENA',
        chapter: 1,
      },
      ...{ squad: [], actions: [], actionCount: 0, keys: [], items: [] },
      ...{ secret: null, replayUrl: null, watchable: false },
    };
    expect((await updates.next()).data.runUpdated).toEqual(hidden);
    const query = `{ run(id: "${id}") { ${shown} } player(name: "${client.name}") { openRun { ${shown} } } }`;
    for (const other of [afar, await server.guest()]) {
      expect(await other.ask(query)).toEqual({ run: hidden, player: { openRun: hidden } });
    }
    expect(await listedIds()).not.toContain(id);
    expect((await afar.get(`/api/runs/${id}/replay`)).status).toBe(409);
    expect(await readRun(client, id)).toMatchObject({ actions: play.log, keys: play.keys });

    await play.submit([RETREAT]);
    await play.verdict();
    expect(await readRun(afar, id)).toMatchObject({ ticket: play.ticket, keys: play.keys });
  });

  it('is told to whoever follows the state of the run, its own player too, and no draw is', async () => {
    const play = await startPlay();
    const { id, client } = play;
    const states = client.subscribe(
      `subscription { runUpdated(id: "${id}", draws: false) { watchable status } }`,
    );
    const next = async () => (await states.next()).data.runUpdated;
    expect(await next()).toEqual({ watchable: true, status: 'PLAYING' });
    await play.advance(REROLL);
    await setWatchable(client, false);
    await play.advance(REROLL);
    expect(await next()).toEqual({ watchable: false, status: 'PLAYING' });
    await setWatchable(client, true);
    await play.advance(REROLL);
    expect(await next()).toEqual({ watchable: true, status: 'PLAYING' });
  });

  it('can turn it on again', async () => {
    const { id, client } = await startPlay();
    await setWatchable(client, false);
    await setWatchable(client, true);
    expect((await new Spectator(afar, id).upTo(0)).keys).toHaveLength(1);
  });
});

it('a ban or a deletion ends the feeds under way', async () => {
  const [banned, leaving] = [await startPlay(), await Play.start(await server.register())];
  const spectators = await Promise.all(
    [banned, leaving].map(({ id }) => new Spectator(afar, id).upTo(0)),
  );
  await server.moderation.ban(banned.client.id);
  await leaving.client.ask(`mutation { deleteAccount(password: "${PASSWORD}") }`);
  expect(await Promise.all(spectators.map((spectator) => spectator.refusal()))).toEqual([
    refused('NOT_WATCHABLE'),
    refused('NOT_FOUND'),
  ]);
  expect(await listedIds()).not.toContain(banned.id);
});

describe('what is on', () => {
  beforeEach(() => server.clock.advance(11 * MINUTE_MS));

  it('is the runs that have drawn lately, furthest first', async () => {
    const [behind, ahead] = [await startPlay(), await startPlay({ bot: true })];
    await ahead.advance(BLESS);
    expect(await listed()).toEqual([
      { run: { id: ahead.id }, floor: 2, spectators: 0 },
      { run: { id: behind.id }, floor: 1, spectators: 0 },
    ]);
    expect(await listedIds('league: HUMAN, mode: ARENA, chapter: 1')).toEqual([behind.id]);
    expect(await listedIds('chapter: 2')).toEqual([]);

    server.clock.advance(10 * MINUTE_MS);
    await behind.advance(REROLL);
    expect(await listedIds()).toEqual([behind.id]);
  });

  it('TV is each live run in turn, and the latest records between', async () => {
    const rank = async (chapter, score) => {
      const playerId = await insertPlayer(server.database);
      const at = server.clock.now();
      return (await insertRankedRun(server.database, { playerId, chapter, score, at })).id;
    };
    const [older, newer] = [await rank(2, 900), await rank(3, 900), await rank(3, 800)];
    expect([await tv(), await tv(newer)]).toEqual([newer, older]);

    const [second, best] = [await startPlay(), await startPlay()];
    await best.advance(BLESS);
    const shown = [await tv(), await tv(best.id), await tv(second.id), await tv(newer)];
    expect(shown).toEqual([best.id, second.id, newer, best.id]);

    await setWatchable(best.client, false);
    expect(await tv()).toBe(second.id);
    server.clock.advance(2 * MINUTE_MS);
    expect(await tv()).toBe(newer);
  });
});
