import { createReadStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { backUp, openBackup, restore } from '@chaosforge/domain/backup';
import { createTestDatabase } from '@chaosforge/embedded-db/testing';
import { refused } from './client.js';
import { DAILY, entrant, openSealedDaily } from './dailies.js';
import { useServer } from './harness.js';
import { hubOf, veteran } from './hub.js';
import { Play, readRun, REROLL, RETREAT, START } from './play.js';

// A day whose Daily is in the first chapter.
const DAY = '2026-11-13';
const halvesOf = ({ keys }) => keys.flatMap((key) => key.match(/.{32}/g));

describe.each([
  { kind: 'an open book', sealed: false },
  { kind: 'sealed', sealed: true },
])('a restore on a day whose Daily is $kind', ({ sealed }) => {
  const server = useServer({ worker: false, time: `${DAY}T09:00:00Z` });
  const folder = mkdtempSync(join(tmpdir(), 'chaosforge-backup-'));
  let store, api, campaigner, campaign, finished, interrupted, forgotten;

  const restored = (client) => client.with({}, api.url);

  beforeAll(async () => {
    if (sealed) await openSealedDaily(server, DAY);
    campaigner = await veteran(server, { OCHL: 100 });
    campaign = await Play.start(campaigner, { mode: 'CAMPAIGN', chapter: 1, setup: { carry: 5 } });
    finished = await Play.start(await entrant(server), DAILY);
    await finished.submit([RETREAT]);
    interrupted = await Play.start(await entrant(server), DAILY);
    const latecomer = await entrant(server);
    const file = join(folder, 'backup');
    await backUp(server.databaseUrl, file, server.clock.now());
    forgotten = await Play.start(latecomer, DAILY);
    for (const play of [forgotten, interrupted]) await play.advance(REROLL);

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

  it('gives a lost or voided attempt again, and no draw twice but those of a public tower', async () => {
    for (const before of [forgotten, interrupted]) {
      const again = await Play.start(restored(before.client), DAILY);
      await again.advance(REROLL);
      const seen = halvesOf(before);
      const tower = sealed ? [] : [seen[0]];
      expect(halvesOf(again).filter((half) => seen.includes(half))).toEqual(tower);
    }
  });

  it('keeps the secret of a voided run, which the server that was backed up still draws from', async () => {
    for (const { id, client } of [interrupted, campaign]) {
      const [{ secret }] = await server.database.query('SELECT secret FROM runs WHERE id = $1', [
        id,
      ]);
      expect(await readRun(restored(client), id)).toMatchObject({
        rejection: { code: 'VOIDED' },
        secret: null,
      });
      const exported = await (await restored(client).get('/api/account/export')).text();
      expect(exported).toContain(id);
      expect(exported).not.toContain(secret);
    }
  });

  it('gives no second attempt to a Daily that the backup holds whole', async () => {
    expect(await restored(finished.client).refusal(START, DAILY)).toEqual(
      refused('DAILY_ALREADY_PLAYED'),
    );
  });
});
