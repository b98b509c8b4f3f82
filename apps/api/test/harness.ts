import { migrate, openPlatform } from '@chaosforge/platform';
import { TABLES } from '@chaosforge/domain/database';
import { ManualClock, testConfig, testModeration } from '@chaosforge/domain/testing';
import { createTestDatabase } from '@chaosforge/embedded-db/testing';
import { startWorker } from '@chaosforge/worker';
import { jest } from '@jest/globals';
import { Client } from './client.js';
import './seeded-secrets.js';

// Nest imports this plugin even though the API turns it off, and it needs `require(esm)`, which
// Jest lacks before Node 24.9.
jest.unstable_mockModule('@fastify/middie', () => ({ default: undefined }));
const { startApi } = await import('../src/index.js');
const { RaceTimers } = await import('../src/races/race-timers.js');

// prettier-ignore
const GAME_TABLES = [
  'players', 'runs', 'run_batches', 'ledger', 'board_entries', 'dailies', 'races', 'racers',
];

export const PASSWORD = 'correct horse battery';

/**
 * A fresh database with an API and a worker on it, for the tests of the enclosing block. They
 * share a clock that stands still until a test moves it. `fill` is given the empty database's URL.
 * `env` has the servers' settings, and `fixturesEnv` those of the test's own `server.platform`.
 * With `raceTimers: false`, those run only when a test calls them, from `server.raceTimers`.
 */
export function useServer({
  env = {},
  fixturesEnv = {},
  time = '2026-11-18T12:00:00Z',
  worker = true,
  raceTimers = true,
  fallback,
  fill,
  startsWithinMs,
} = {}) {
  const clock = new ManualClock(time);
  const running = new Set();
  let store;
  let registered = 0;

  async function track(starting) {
    const service = await starting;
    running.add(service);
    return { ...service, close: () => running.delete(service) && service.close() };
  }

  const server = {
    clock,
    raceTimers: {},
    startApi: (more) =>
      track(startApi(testConfig(store.url, { ...env, ...more }), { clock, fallback })),
    startWorker: (more) =>
      track(startWorker(testConfig(store.url, { ...env, ...more }), { clock })),

    async guest({ bot = false } = {}) {
      const { createGuest } = await server.visitor.ask(
        'mutation ($bot: Boolean) { createGuest(bot: $bot) { token player { id name } } }',
        { bot },
      );
      return server.visitor.signedIn(createGuest);
    },

    async register(name = `Smith ${++registered}`, client = server.visitor) {
      const { register } = await client.ask(
        `mutation ($name: String!, $password: String!) {
          register(name: $name, password: $password) { token recoveryCode player { id name } }
        }`,
        { name, password: PASSWORD },
      );
      return client.signedIn(register);
    },

    /** Everything that is stored of the game, to show that a refusal changed none of it. */
    stored: () =>
      Promise.all(
        GAME_TABLES.map((table) =>
          server.database.query(`SELECT * FROM ${table} ORDER BY 1, 2, 3`),
        ),
      ),
  };

  beforeAll(async () => {
    store = await createTestDatabase();
    await fill?.(store.url);
    await migrate(store.url, TABLES);
    const config = testConfig(store.url, fixturesEnv);
    const platform = await track(openPlatform(config, 'test', TABLES, clock));
    server.databaseUrl = store.url;
    server.platform = platform;
    server.database = platform.database;
    server.health = platform.health;
    server.moderation = testModeration(platform);
    const timers = raceTimers ? null : jest.spyOn(RaceTimers.prototype, 'repeat');
    timers?.mockImplementation(async (name, _, task) => (server.raceTimers[name] = task));
    server.url = (await server.startApi()).url;
    timers?.mockRestore();
    server.visitor = new Client(server.url);
    if (worker) server.worker = await server.startWorker();
  }, startsWithinMs);

  afterAll(async () => {
    await Client.closeSockets();
    await Promise.all([...running].map((service) => service.close()));
    await store.drop();
  });

  return server;
}
