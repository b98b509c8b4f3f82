import { currentRuleset } from '@chaosforge/content';
import { createTestDatabase } from '@chaosforge/embedded-db/testing';
import { BulkJobs } from '../src/moderation/index.js';
import { migrate, openPlatform } from '@chaosforge/platform';
import { BoardStore, periodAt, PlaceStore, RankStore } from '../src/boards/index.js';
import { TABLES } from '../src/database/index.js';
import { ManualClock, TEST_AUDIT_CONTEXT, testConfig, testModeration } from '../src/testing.js';

/** A platform on a fresh, migrated database, for the tests of the enclosing block. */
export function usePlatform(time = '2026-11-18T12:00:00Z') {
  const world = { clock: new ManualClock(time) };
  let store, platform;
  beforeAll(async () => {
    store = await createTestDatabase();
    await migrate(store.url, TABLES);
    platform = await openPlatform(testConfig(store.url), 'test', TABLES, world.clock);
    const { database, clock, changes } = platform;
    const jobs = new BulkJobs(database, clock, changes);
    const rebuild = async () => {
      await jobs.start('REBUILD', null, TEST_AUDIT_CONTEXT);
      while (await jobs.advance());
    };
    const [boards, ranks] = [new BoardStore(database), new RankStore(database)];
    Object.assign(world, {
      url: store.url,
      database,
      boards,
      ranks,
      places: new PlaceStore(database),
      moderation: testModeration(platform),
      rebuild,
    });
  });
  afterAll(async () => {
    await platform?.close();
    await store.drop();
  });
  return world;
}

export function arenaBoard(chapter, overrides = {}) {
  const period = periodAt('ALL_TIME', new Date(0));
  return {
    kind: 'SCORE',
    ruleset: currentRuleset.id,
    mode: 'ARENA',
    chapter,
    league: 'HUMAN',
    period,
    ...overrides,
  };
}
