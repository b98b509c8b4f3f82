import { createTestDatabase } from '@chaosforge/embedded-db/testing';
import { BulkJobs, migrate, openBackend, periodAt } from '../src/index.js';
import { ManualClock, TEST_WARRANT, testConfig, testModeration } from '../src/testing.js';

/** A backend on a fresh, migrated database, for the tests of the enclosing block. */
export function useBackend(time = '2026-11-18T12:00:00Z') {
  const world = { clock: new ManualClock(time) };
  let store, backend;
  beforeAll(async () => {
    store = await createTestDatabase();
    await migrate(store.url);
    backend = await openBackend(testConfig(store.url), 'test', world.clock);
    const { database, clock, changes } = backend;
    const jobs = new BulkJobs(database, clock, changes);
    const rebuild = async () => {
      await jobs.start('REBUILD', null, TEST_WARRANT);
      while (await jobs.advance());
    };
    Object.assign(world, { database, moderation: testModeration(backend), rebuild });
  });
  afterAll(async () => {
    await backend?.close();
    await store.drop();
  });
  return world;
}

export function arenaBoard(chapter, overrides = {}) {
  const period = periodAt('ALL_TIME', new Date(0));
  return {
    kind: 'SCORE',
    ruleset: 1,
    mode: 'ARENA',
    chapter,
    league: 'HUMAN',
    period,
    ...overrides,
  };
}
