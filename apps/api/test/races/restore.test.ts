import { createReadStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as races from '@chaosforge/client/races';
import { backUp, openBackup, restore } from '@chaosforge/domain/backup';
import { createTestDatabase } from '@chaosforge/embedded-db/testing';
import { refused } from '../client.js';
import { useServer } from '../harness.js';
import { guests, TestRace } from './racers.js';
import { boardOf, enter, playOut, quickRace, registered } from './rated.js';

const server = useServer();
const folder = mkdtempSync(join(tmpdir(), 'chaosforge-backup-'));
let store, api, finished, underWay, lobby;
const restored = (client) => client.with({}, api.url);

beforeAll(async () => {
  finished = await quickRace(server, await registered(server, 4));
  await playOut(finished);
  underWay = await quickRace(server, await guests(server, 1));
  await underWay.commit(underWay.clients[0]);
  lobby = await TestRace.host(server, await guests(server, 2));

  const file = join(folder, 'backup');
  await backUp(server.databaseUrl, file, server.clock.now());
  store = await createTestDatabase();
  const backup = await openBackup(file, createReadStream(file));
  await restore(store.url, backup, { at: server.clock.now() });
  api = await server.startApi({ DATABASE_URL: store.url });
});

afterAll(async () => {
  await store.drop();
  rmSync(folder, { recursive: true });
});

test('a restore keeps finished races, their records and the ratings', async () => {
  const visitor = restored(server.visitor);
  const recordAt = async (client) => (await client.get(`/api/races/${finished.id}/record`)).json();
  expect(await recordAt(visitor)).toEqual(await recordAt(server.visitor));
  expect(await boardOf({ visitor })).toEqual(await boardOf(server));
  expect(await boardOf({ visitor })).toHaveLength(4);
});

test('a restore cancels lobbies and races under way, whose draws may have been seen', async () => {
  const [[racer], [host]] = [underWay, lobby].map(({ clients }) => clients.map(restored));
  expect(await lobby.refusal(host, races.StartRace)).toEqual(refused('RACE_ENDED'));
  expect(await underWay.read(racer)).toMatchObject({ status: 'CANCELLED' });
  expect((await enter(racer)).id).not.toBe(underWay.id);
});

test('a restore keeps the secrets that the server which was backed up still draws from', async () => {
  const { race } = await restored(underWay.clients[0]).ask(
    `{ race(id: "${underWay.id}") { racers { run { rejection { code } secret commonSecret } } } }`,
  );
  const run = { rejection: { code: 'VOIDED' }, secret: null, commonSecret: null };
  expect(race.racers).toEqual(Array(4).fill({ run }));
});
