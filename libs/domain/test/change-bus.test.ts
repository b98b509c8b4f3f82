import { createTestDatabase } from '@chaosforge/embedded-db/testing';
import { migrate, openPlatform } from '@chaosforge/platform';
import { TABLES } from '../src/database/index.js';
import { testConfig } from '../src/testing.js';

let store, api, worker;
beforeAll(async () => {
  store = await createTestDatabase();
  await migrate(store.url, TABLES);
  [api, worker] = await Promise.all(
    ['api', 'worker'].map((name) => openPlatform(testConfig(store.url), name, TABLES)),
  );
  await Promise.all([api, worker].map(({ changes }) => changes.untilOpen()));
});
afterAll(async () => {
  await Promise.all([api.close(), worker.close()]);
  await store.drop();
});

it('tells another process of a verdict and of its boards at once', async () => {
  const heard = [];
  const firstNews = new Promise((resolve) => {
    for (const topic of ['run:a', 'board:1'])
      api.changes.on(topic, () => resolve(heard.push(topic)));
  });

  worker.changes.announce(['run:a']);
  await Promise.resolve();
  worker.changes.announce(['board:1']);

  await firstNews;
  expect(heard).toEqual(['run:a', 'board:1']);
});
