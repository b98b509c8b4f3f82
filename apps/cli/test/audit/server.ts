import { randomUUID } from 'node:crypto';
import { playPractice } from '@chaosforge/bots';
import { currentRuleset } from '@chaosforge/content';
import { TABLES } from '@chaosforge/domain/database';
import { Run, RunTransitions } from '@chaosforge/domain/runs';
import { eventually, insertPlayer, ManualClock } from '@chaosforge/domain/testing';
import { testConfig, testModeration } from '@chaosforge/domain/testing';
import { createTestDatabase } from '@chaosforge/embedded-db/testing';
import { compareResults } from '@chaosforge/engine';
import { DAY_MS, later, migrate, openPlatform } from '@chaosforge/platform';
import { startWorker } from '@chaosforge/worker';
import { jest } from '@jest/globals';
import { ApiClient } from '../../src/remote/api-client.js';
import { chaosforge } from '../run.js';

// Nest imports this plugin, which needs `require(esm)`. Jest lacks that before Node 24.9.
jest.unstable_mockModule('@fastify/middie', () => ({ default: undefined }));
const { startApi } = await import('@chaosforge/api');

const ROWS_A_PAGE = 3;

/** Practice runs that won enough floors to be ranked, best first, and no two equal. */
export function rankedPlays(count, { chapter = 1, rules = currentRuleset } = {}) {
  const plays = [];
  for (let seed = 0; plays.length < count; seed++) {
    const play = playPractice({ rules, chapter, policy: 'standard', seed: String(seed) });
    if (play.result.floorReached >= (chapter - 1) * 10 + 3) plays.push(play);
  }
  return plays.sort((one, other) => compareResults(rules, one.result, other.result));
}

/** A database with an API and a worker on it. An audit's pauses move their clock, and take no time. */
export function useServer({ time = '2026-11-18T12:00:00Z', fill } = {}) {
  const clock = new ManualClock(time);
  const running = [];
  let store, platform;

  const server = {
    clock,
    sql: (text, ...values) => platform.database.query(text, values),
    player: (traits) => insertPlayer(platform.database, traits),

    async startApi(env) {
      running.push(await startApi(testConfig(store.url, env), { clock }));
      return running.at(-1).url;
    },

    /** Submits each play as an Arena run, by its `playerId` or a new player, and waits for the verdicts. */
    async submit(...plays) {
      const runs = [];
      for (const { ticket, secret, actions, ...play } of plays) {
        const [id, playerId] = [randomUUID(), play.playerId ?? (await server.player())];
        const [now, { ruleset, chapter }] = [clock.now(), ticket];
        await platform.database.manager.insert(Run, {
          ...{ id, playerId, secret, actions, actionCount: actions.length, ruleset, chapter },
          ...{ status: 'PLAYING', mode: 'ARENA', sealed: false },
          ...{ startedAt: later(now, -DAY_MS), expiresAt: later(now, DAY_MS) },
          ticket: { ...ticket, runId: id, playerId, mode: 'ARENA' },
        });
        const ending = { abandoned: false, claim: null };
        await new RunTransitions(platform.database.manager).queue([id], now, ending);
        runs.push({ runId: id, playerId });
      }
      platform.queue.add(runs.map(({ runId }) => runId));
      const waiting = () => server.sql(`SELECT FROM runs WHERE status = 'QUEUED' AND NOT sealed`);
      await eventually(async () => (await waiting()).length === 0);
      return runs;
    },

    /** Runs the command. `before` is awaited ahead of each request, with its operation's name or its path. */
    async audit(args = [], { before, url = server.url, json = true } = {}) {
      const { fetch } = globalThis;
      const pausesMs = [];
      jest.spyOn(ApiClient.prototype, 'pause').mockImplementation(async (ms) => {
        pausesMs.push(ms);
        clock.advance(ms);
      });
      jest.spyOn(globalThis, 'fetch').mockImplementation(async (address, init) => {
        const { query, variables } = JSON.parse(init.body ?? '{}');
        await before?.(query?.match(/query (\w+)/)[1] ?? new URL(address).pathname, variables);
        if (!query) return fetch(address, init);
        // Pages are short, so that a few rows make several. The API's cache is not on the test's clock.
        const changed = { first: Math.min(variables.first, ROWS_A_PAGE), uncached: randomUUID() };
        const body = JSON.stringify({ query, variables: { ...variables, ...changed } });
        return fetch(address, { ...init, body });
      });
      const ran = await chaosforge('audit', '--server', url, ...args, ...(json ? ['--json'] : []));
      jest.restoreAllMocks();
      return { ...ran, ...ran.lines[0], pausesMs };
    },
  };

  beforeAll(async () => {
    store = await createTestDatabase();
    await fill?.(store.url);
    await migrate(store.url, TABLES);
    platform = await openPlatform(testConfig(store.url), 'test', TABLES, clock);
    running.push(platform);
    server.database = platform.database;
    server.moderation = testModeration(platform);
    server.url = await server.startApi();
    if (!fill) running.push(await startWorker(testConfig(store.url), { clock }));
  });

  afterAll(async () => {
    await Promise.all(running.map((service) => service.close()));
    await store.drop();
  });

  return server;
}
