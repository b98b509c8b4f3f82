import { createTestDatabase } from '@chaosforge/embedded-db/testing';
import { jest } from '@jest/globals';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, DatabaseClock, databaseTime, DAY_MS } from '@chaosforge/platform';
import { TABLES } from '../src/database/index.js';

let store, database;
beforeAll(async () => {
  store = await createTestDatabase();
  database = await connect(store.url, TABLES);
});
afterAll(async () => {
  await database.destroy();
  await store.drop();
});
afterEach(() => jest.restoreAllMocks());

async function expectDatabaseTime(read) {
  const before = await databaseTime(database);
  const time = await read();
  const after = await databaseTime(database);
  expect(+time).toBeGreaterThanOrEqual(+before - 1_000);
  expect(+time).toBeLessThanOrEqual(+after + 1);
}

describe("the database's clock", () => {
  it('follows the database when it is a day from this machine', async () => {
    const tomorrow = { query: async () => [{ time: new Date(Date.now() + DAY_MS) }] };
    const clock = await DatabaseClock.open(tomorrow);
    expect(Math.round((clock.now() - Date.now()) / DAY_MS)).toBe(1);
    clock.close();
  });

  it.each([DAY_MS, -DAY_MS])('is right when checked, though its timer jumped %i ms', async (ms) => {
    const clock = await DatabaseClock.open(database);
    const elapsed = performance.now.bind(performance);
    jest.spyOn(performance, 'now').mockImplementation(() => elapsed() + ms);
    await expectDatabaseTime(() => clock.checkedNow());
    clock.close();
  });

  it('is not set back by a slow answer', async () => {
    let [delayMs, latest] = [0, undefined];
    const query = async (statement) => {
      const rows = await database.query(statement);
      await sleep(delayMs);
      latest = clock?.now();
      return rows;
    };
    let clock = null;
    clock = await DatabaseClock.open({ query });
    delayMs = 200;
    expect(+(await clock.checkedNow())).toBeGreaterThanOrEqual(+latest);
    clock.close();
  });
});
