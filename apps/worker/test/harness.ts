import { TABLES } from '@chaosforge/domain/database';
import { Run } from '@chaosforge/domain/runs';
import { eventually, insertPlayer, ManualClock, testConfig } from '@chaosforge/domain/testing';
import { createTestDatabase } from '@chaosforge/embedded-db/testing';
import { migrate, openPlatform } from '@chaosforge/platform';
import { insertQueued } from './runs.js';

export const clock = new ManualClock('2026-11-18T12:00:00Z');

export let config, platform, database;

/** Fills in the three above, on a fresh database, for the tests of the enclosing block. */
export function usePlatform(env = {}) {
  let store;
  beforeAll(async () => {
    store = await createTestDatabase();
    await migrate(store.url, TABLES);
    config = testConfig(store.url, { CHAOSFORGE_LOG_LEVEL: 'silent', ...env });
    platform = await openPlatform(config, 'test', TABLES, clock);
    database = platform.database;
  });
  afterAll(async () => {
    await platform?.close();
    await store.drop();
  });
}

/** Stores a queued run, by default as a new player's and at this moment. Gives its id. */
export async function queue(replay, more = {}) {
  const playerId = more.playerId ?? (await insertPlayer(database));
  return insertQueued(database, { replay, at: clock.now(), ...more, playerId });
}

export const read = (id) => database.manager.findOneBy(Run, { id });

export const verdictOn = (id) =>
  eventually(async () => {
    const run = await read(id);
    return run.status !== 'QUEUED' && run;
  });
