import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { DataFolder, startDatabase } from '../src/index.js';
import { describeNeeding } from '../src/testing.js';

const SERVER = `
  import { DataFolder, startDatabase } from '@chaosforge/embedded-db';
  const folder = DataFolder.open(process.argv[1]);
  const { url } = await startDatabase(folder, { engine: 'pglite' });
  console.log(JSON.stringify({ url, key: folder.secret('key') }));`;

async function query(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

/** Makes a folder again from nothing but what was synced. */
function rebuild(disk, id, path, isFolder) {
  const record = join(disk, id);
  const synced = fs.existsSync(record) ? fs.readFileSync(record) : undefined;
  if (!isFolder) return fs.writeFileSync(path, synced ?? '');
  fs.mkdirSync(path);
  for (const [name, entry, holdsMore] of JSON.parse(synced ?? '[]')) {
    rebuild(disk, entry, join(path, name), holdsMore);
  }
}

describeNeeding('Linux', process.platform === 'linux')('after a power cut', () => {
  const scratch = fs.mkdtempSync(join(tmpdir(), 'chaosforge-power-'));
  const [before, disk, after] = ['before', 'disk', 'after'].map((name) => join(scratch, name));
  afterAll(() => fs.rmSync(scratch, { recursive: true }));

  it('a PGlite folder has its secrets, and every commit that was acknowledged', async () => {
    for (const folder of [before, disk]) fs.mkdirSync(folder);
    const recorder = JSON.stringify(join(import.meta.dirname, 'record-syncs.cjs'));
    const server = spawn(process.execPath, ['--input-type=module', '-e', SERVER, `${before}/a/b`], {
      env: { ...process.env, DISK: disk, NODE_OPTIONS: `--require ${recorder}` },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const { url, key } = JSON.parse(await once(server.stdout, 'data'));
    try {
      await query(url, `CREATE TABLE note AS SELECT 'in the table' AS body`);
      await query(url, 'CHECKPOINT');
      await query(url, `INSERT INTO note VALUES ('only in the log')`);
    } finally {
      server.kill('SIGKILL');
      await once(server, 'exit');
    }

    const { ino, birthtimeNs } = fs.statSync(before, { bigint: true });
    rebuild(disk, `${ino}-${birthtimeNs}`, after, true);

    const folder = DataFolder.open(`${after}/a/b`);
    expect(folder.secret('key')).toBe(key);
    const database = await startDatabase(folder);
    const notes = await query(database.url, 'TABLE note').finally(database.stop);
    expect(notes).toEqual([{ body: 'in the table' }, { body: 'only in the log' }]);
  });
});
