import { createReadStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { backUp, openBackup, restore } from '@chaosforge/domain/backup';
import { grantSeals } from '@chaosforge/domain/players';
import { createTestDatabase } from '@chaosforge/embedded-db/testing';
import { refused } from './client.js';
import { useServer } from './harness.js';
import { hubOf, veteran } from './hub.js';
import { Play, readRun, RETREAT, START } from './play.js';

// A day whose Daily is in the first chapter.
const server = useServer({ worker: false, time: '2026-11-13T09:00:00Z' });
const DAILY = { mode: 'DAILY', chapter: 1 };
const folder = mkdtempSync(join(tmpdir(), 'chaosforge-backup-'));
let store, api, campaigner, finished, interrupted, forgotten;

async function entrant() {
  const player = await server.register();
  await grantSeals(server.databaseUrl, player.id, [1]);
  return player;
}
const restored = (client) => client.with({}, api.url);

beforeAll(async () => {
  campaigner = await veteran(server, { OCHL: 100 });
  await Play.start(campaigner, { mode: 'CAMPAIGN', chapter: 1, setup: { carry: 5 } });
  finished = await Play.start(await entrant(), DAILY);
  await finished.submit([RETREAT]);
  interrupted = await Play.start(await entrant(), DAILY);
  const latecomer = await entrant();
  const file = join(folder, 'backup');
  await backUp(server.databaseUrl, file, server.clock.now());
  forgotten = await Play.start(latecomer, DAILY);

  store = await createTestDatabase();
  await restore(store.url, await openBackup(file, createReadStream(file)), {
    at: server.clock.now(),
  });
  api = await server.startApi({ DATABASE_URL: store.url });
});

afterAll(async () => {
  await store.drop();
  rmSync(folder, { recursive: true });
});

it('gives back the fee and the carried Ochl of a run that was open in the backup', async () => {
  expect((await hubOf(campaigner)).vault.ochl).toBeLessThan(95);
  expect(await hubOf(restored(campaigner))).toMatchObject({
    inTrial: false,
    vault: { ochl: 100, paused: false },
  });
});

it('gives a Daily that was lost or voided another attempt, at draws that nobody has seen', async () => {
  const again = [];
  for (const { client } of [forgotten, interrupted]) {
    again.push(await Play.start(restored(client), DAILY));
  }

  expect(again[0].keys).not.toEqual(forgotten.keys);
  expect(again[1].keys).toEqual(again[0].keys);
  expect(await readRun(restored(server.visitor), interrupted.id)).toMatchObject({
    rejection: { code: 'VOIDED' },
    secret: null,
  });
});

it('gives no second attempt to a Daily that the backup holds whole', async () => {
  expect(await restored(finished.client).refusal(START, DAILY)).toEqual(
    refused('DAILY_ALREADY_PLAYED'),
  );
});
