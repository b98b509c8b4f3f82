import { eventually } from '@chaosforge/domain/testing';
import { currentRuleset } from '@chaosforge/content';
import { checkReplay } from '@chaosforge/replay';
import { httpRefusal, refused } from './client.js';
import { DAILY, entrant, openSealedDaily } from './dailies.js';
import { useServer } from './harness.js';
import {
  ADVANCE,
  FIGHT,
  Play,
  readRun,
  REROLL,
  RETREAT,
  RUN_FIELDS,
  START,
  SUBMIT,
} from './play.js';
import { Spectator } from './spectator.js';

// A day whose chapter is the first, where the standard bot is likeliest to reach the board.
const DAY = '2026-11-13';
const MIDNIGHT = '2026-11-14T00:00:00.000Z';
const server = useServer({ time: `${DAY}T09:00:00Z` });

const readDaily = async (client) =>
  (await client.ask(`{ daily(day: "${DAY}") { published secret myRun { id } } }`)).daily;

let secret, finished, unfinished, rejected;

describe('on a day that began by ruleset 1, the Daily', () => {
  beforeAll(async () => {
    secret = await openSealedDaily(server, DAY);
  });

  it('shows no tower', async () => {
    const { daily } = await server.visitor.ask(
      '{ daily { ruleset openBook secret tower { floor } } }',
    );
    expect(daily).toEqual({ ruleset: 1, openBook: false, secret: null, tower: null });
  });

  it('deals everybody the same draws', async () => {
    [finished, unfinished, rejected] = await Promise.all(
      [1, 2, 3].map(async () => Play.start(await entrant(server), DAILY)),
    );
    expect(unfinished.keys).toEqual(finished.keys);
    expect(await unfinished.advance(REROLL)).toBe(
      await rejected.advance({ type: 'sell', item: 999 }, REROLL),
    );
  });

  it('gives one attempt, and no seal', async () => {
    expect(await finished.client.refusal(START, DAILY)).toEqual(refused('RUN_IN_PROGRESS'));
    await finished.submit(await finished.toTheEnd('daily'));
    await rejected.submit([RETREAT]);
    expect((await finished.verdict()).rewards).toMatchObject({ ranked: true, seals: [] });
    expect((await rejected.verdict()).rejection.actionIndex).toBe(0);
    for (const { client } of [finished, rejected]) {
      expect(await client.refusal(START, DAILY)).toEqual(refused('DAILY_ALREADY_PLAYED'));
    }
  });

  it('leaves no fatigue, which would name its monsters', async () => {
    expect(await finished.client.ask('{ hub { fatigue { species } } }')).toEqual({
      hub: { fatigue: [] },
    });
  });

  /** Every run that a client can reach, by every route. */
  async function runsSeenBy(client) {
    const run = `{ ${RUN_FIELDS} }`;
    const board = `{ entries(first: 1) { nodes { run ${run} } } records(first: 1) { run ${run} } }`;
    const queries = [
      `{ daily { leaderboard ${board} } }`,
      `{ leaderboard(chapter: 1, mode: DAILY, ruleset: 1) ${board} }`,
      `{ commanders ${board} }`,
      `{ run(id: "${finished.id}") { standings { run ${run} } } }`,
      ...[finished, unfinished, rejected].map(
        ({ id, client: { name } }) =>
          `{ run(id: "${id}") ${run} player(name: "${name}") { openRun ${run} runs(first: 1) { nodes ${run} } } }`,
      ),
    ];
    const subscriptions = [
      `subscription { leaderboardUpdated(chapter: 1, mode: DAILY, period: DAY, ruleset: 1) ${board} }`,
      ...[finished, unfinished, rejected].map(
        ({ id }) => `subscription { runUpdated(id: "${id}") ${run} }`,
      ),
    ];
    const answers = [];
    for (const query of queries) answers.push(await client.ask(query));
    for (const query of subscriptions) answers.push(await client.subscribe(query).until(Boolean));
    const runsIn = (value) =>
      value?.ticket
        ? [value]
        : typeof value === 'object'
          ? Object.values(value ?? {}).flatMap(runsIn)
          : [];
    return runsIn(answers);
  }

  it('shows others only the player and the result, by any route', async () => {
    // The owner asks first, in case an answer meant for them is kept for others.
    await runsSeenBy(finished.client);
    for (const client of [server.visitor, await entrant(server)]) {
      const runs = await runsSeenBy(client);
      expect(runs.length).toBeGreaterThan(15);
      for (const run of runs) {
        expect(run).toMatchObject({
          sealed: true,
          secret: null,
          replayUrl: null,
          actions: [],
          keys: [],
          squad: [],
        });
        expect(Object.keys(run.ticket)).toEqual([
          'runId',
          'playerId',
          'ruleset',
          'mode',
          'chapter',
        ]);
        expect(run.rejection?.actionIndex ?? null).toBeNull();
      }
      expect(runs.find(({ id }) => id === finished.id).result.score).toBeGreaterThan(0);
    }
  });

  it('cannot be watched, found or counted', async () => {
    for (const { id, client } of [finished, unfinished]) {
      expect(await new Spectator(client, id).refusal()).toEqual(refused('SEALED'));
    }
    const view = `mutation { countView(runId: "${finished.id}") }`;
    expect(await server.visitor.refusal(view)).toEqual(refused('SEALED'));
    expect(
      await server.visitor.ask(`{
        liveRuns { floor } tv { id } runs(mode: DAILY) { nodes { id } }
        itemStats(ruleset: 1) { runs items { item } } run(id: "${finished.id}") { items watchable }
      }`),
    ).toEqual({
      ...{ liveRuns: [], tv: null, runs: { nodes: [] } },
      ...{ itemStats: { runs: 0, items: [] }, run: { items: [], watchable: false } },
    });
  });

  it('keeps its secret and its replays even from their owners', async () => {
    const { client, id } = finished;
    expect(await readRun(client, id)).toMatchObject({ keys: finished.keys, secret: null });
    expect(JSON.stringify(await runsSeenBy(client))).not.toContain(secret);
    expect(await readDaily(client)).toEqual({ published: false, secret: null, myRun: { id } });
    expect(await httpRefusal(client.get(`/api/runs/${id}/replay`))).toEqual(refused('SEALED'));

    const exported = await (await client.get('/api/account/export')).text();
    expect(exported).toContain(id);
    expect(exported).not.toMatch(new RegExp(`${secret}|"actions"|"ticket"`));
  });
});

describe('at midnight, that Daily', () => {
  it('takes no more actions, whether or not a worker has noticed', async () => {
    await server.worker.close();
    server.clock.set(`${DAY}T23:59:59.999Z`);
    await unfinished.advance(REROLL);
    server.clock.set(MIDNIGHT);
    const { client } = unfinished;
    expect(await client.refusal(ADVANCE, unfinished.at([FIGHT]))).toEqual(refused('DAILY_CLOSED'));
    expect(await client.refusal(SUBMIT, unfinished.at([RETREAT]))).toEqual(refused('DAILY_CLOSED'));
    expect(await readDaily(server.visitor)).toMatchObject({ published: false, secret: null });
  });

  it('ends the runs still open, counts them for their day, and is published', async () => {
    const watching = server.visitor.subscribe(
      `subscription { runUpdated(id: "${finished.id}") { secret } }`,
    );
    await watching.until(Boolean);
    server.clock.set('2026-11-14T06:00:00Z');
    await server.startWorker();

    await unfinished.verdict();
    const { run } = await server.visitor.ask(`{ run(id: "${unfinished.id}") { submittedAt } }`);
    expect(run.submittedAt).toBe(`${DAY}T23:59:59.999Z`);
    await watching.until(({ runUpdated }) => runUpdated.secret === secret);

    const replay = await (await server.visitor.get(`/api/runs/${finished.id}/replay`)).json();
    expect(checkReplay(replay).valid).toBe(true);
    expect((await readRun(server.visitor, finished.id)).keys).toEqual(finished.keys);
  });

  it('joins the archive, gives its badges, and makes way for an open book', async () => {
    const { dailies } = await server.visitor.ask(
      '{ dailies { day secret leaderboard { total } } }',
    );
    expect(dailies).toEqual([{ day: DAY, secret, leaderboard: { total: 1 } }]);
    await eventually(async () => {
      const { me } = await finished.client.ask('{ me { badges { board { period { key } } } } }');
      return me.badges.some(({ board }) => board.period.key === DAY);
    });

    const today = await Play.start(finished.client, { mode: 'DAILY', chapter: 2 });
    expect(await readRun(server.visitor, today.id)).toMatchObject({
      sealed: false,
      ticket: { ruleset: currentRuleset.id, common: { draws: 'tower' } },
    });
  });
});
