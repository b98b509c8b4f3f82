import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTestDatabase, describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { chaosforge, scratchFolder, serve } from '../src/index.js';
import { expectRankedAndProven, playUntilRanked } from '../test/ranked-flow.js';

async function succeeds(args, env) {
  const { status, stderr, lines } = await chaosforge([...args, '--json'], env);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return lines[0];
}

async function openRunOn(site) {
  const { token } = (await site.graphql('mutation { createGuest { token } }')).createGuest;
  const start = 'mutation { startRun(mode: ARENA, chapter: 1) { run { id } } }';
  return (await site.graphql(start, {}, token)).startRun.run.id;
}

async function expectVoided(site, id) {
  const { run } = await site.graphql(`{ run(id: "${id}") { status rejection { code } } }`);
  expect(run).toEqual({ status: 'REJECTED', rejection: { code: 'VOIDED' } });
}

// An operator's path through docs/backup.md. Each test starts where the one before it ended.
describeOnPostgres('an operator', () => {
  const backups = scratchFolder();
  let store, onPostgres, site, ranked, openId, file;

  beforeAll(async () => {
    store = await createTestDatabase();
    onPostgres = { DATABASE_URL: store.url };
    site = await serve({ env: { CHAOSFORGE_DB_ENGINE: 'pglite' } });
    ranked = await playUntilRanked(site.url);
    openId = await openRunOn(site);
  });

  afterAll(async () => {
    await site.stop();
    await store.drop();
  });

  it('backs up a PGlite folder while it is served, and keeps only the newest backups', async () => {
    const older = ['01', '02'].map((day) => `chaosforge-202001${day}T000000Z.cfbackup`);
    for (const name of [...older, 'notes.txt']) writeFileSync(join(backups, name), '');
    const made = await succeeds(['backup', backups, '--keep=2', '--data', site.data]);
    expect(made.removed).toEqual([older[0]]);
    expect(readdirSync(backups)).toHaveLength(3);
    file = made.file;
    await site.stop();
  });

  it('is told of a backup that is cut off', async () => {
    const half = join(scratchFolder(), 'half.cfbackup');
    writeFileSync(half, readFileSync(file).subarray(0, -200));
    const { status, stderr } = await chaosforge(['restore', half], onPostgres);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: Cannot read .*half/)]);
  });

  it('restores into PostgreSQL, where old receipts hold and the open run is void', async () => {
    expect(await succeeds(['restore', file], onPostgres)).toMatchObject({ voidedRuns: 1 });
    site = await serve({ env: onPostgres });
    await expectRankedAndProven(site.url, ranked);
    await expectVoided(site, openId);
    await expectRankedAndProven(site.url, await playUntilRanked(site.url));
  });

  it('cannot restore over a database that is in use', async () => {
    const { status, stderr } = await chaosforge(['restore', file], onPostgres);
    expect([status, stderr]).toEqual([2, expect.stringContaining('overwrites nothing')]);
  });

  it('voids open runs after a restore by other means', async () => {
    const id = await openRunOn(site);
    expect(await succeeds(['void-open-runs'], onPostgres)).toEqual({ voidedRuns: 1 });
    await expectVoided(site, id);
  });

  it('restores a backup of PostgreSQL into a new folder', async () => {
    const [again, data] = [join(scratchFolder(), 'again.cfbackup'), scratchFolder()];
    await succeeds(['backup', again], onPostgres);
    await site.stop();
    await succeeds(['restore', again, '--data', data]);
    site = await serve({ data });
    await expectRankedAndProven(site.url, ranked);
  });
});
