import { createReadStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { backUp, openBackup, restore } from '@chaosforge/backend';
import { createTestDatabase } from '@chaosforge/embedded-db/testing';
import { useServer } from './harness.js';
import { hubOf, veteran } from './hub.js';
import { Play } from './play.js';

const server = useServer({ worker: false });

it('gives back the fee and the carried Ochl of a run that was open in the backup', async () => {
  const player = await veteran(server, { OCHL: 100 });
  await Play.start(player, { mode: 'CAMPAIGN', chapter: 1, setup: { carry: 5 } });
  expect((await hubOf(player)).vault.ochl).toBeLessThan(95);
  const folder = mkdtempSync(join(tmpdir(), 'chaosforge-backup-'));
  const [file, store] = [join(folder, 'backup'), await createTestDatabase()];
  await backUp(server.databaseUrl, file, server.clock.now());

  await restore(store.url, await openBackup(file, createReadStream(file)), server.clock.now());

  const api = await server.startApi({ DATABASE_URL: store.url });
  const hub = await hubOf(player.with({}, api.url));
  await api.close();
  await store.drop();
  rmSync(folder, { recursive: true });
  expect(hub).toMatchObject({ inTrial: false, vault: { ochl: 100, paused: false } });
});
