import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { DataFolder, startDatabase } from '../src/index.js';
import { describeOnPostgres } from '../src/testing.js';

async function query(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

/** Another process that opens the folder and serves its database. */
async function startOwner(path, engine) {
  const script = `
    import { DataFolder, startDatabase } from '@chaosforge/embedded-db';
    const [path, engine] = process.argv.slice(1);
    console.log((await startDatabase(DataFolder.open(path), { engine })).url);`;
  const owner = spawn(process.execPath, ['--input-type=module', '-e', script, path, engine], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return { owner, url: String(await once(owner.stdout, 'data')).trim() };
}

function describeFolder(engine, otherEngine) {
  let parent, folder, database, urlBeforeKill, refusalWhileHeld;

  beforeAll(async () => {
    // A temporary folder is closed to other users, as /root is.
    parent = fs.mkdtempSync(join(tmpdir(), 'chaosforge-engine-'));
    const path = join(parent, 'my data');
    const { owner, url } = await startOwner(path, engine);
    urlBeforeKill = url;
    await query(url, "CREATE TABLE note AS SELECT '오클' AS body");
    refusalWhileHeld = await Promise.resolve(path).then(DataFolder.open).catch(String);
    owner.kill('SIGKILL');
    await once(owner, 'exit');

    folder = DataFolder.open(path);
    database = await startDatabase(folder);
  });

  afterAll(async () => {
    await database.stop();
    fs.rmSync(parent, { recursive: true });
  });

  it('was locked against other processes', () => {
    expect(refusalWhileHeld).toMatch(/is in use by process \d+/);
  });

  it('keeps its data and its engine through kill -9', async () => {
    expect(database.engine).toBe(engine);
    expect(await query(database.url, 'TABLE note')).toEqual([{ body: '오클' }]);
  });

  it('leaves no server from before the kill', async () => {
    await expect(query(urlBeforeKill, 'SELECT 1')).rejects.toThrow('ECONNREFUSED');
  });

  it('refuses a wrong password', async () => {
    const url = Object.assign(new URL(database.url), { password: 'wrong' });
    await expect(query(url.href, 'SELECT 1')).rejects.toMatchObject({ code: '28P01' });
  });

  it('is closed to other users', () => {
    for (const name of ['.', engine, 'database-password']) {
      expect(fs.statSync(join(folder.path, name)).mode & 0o077).toBe(0);
    }
  });

  it('refuses the other engine', async () => {
    await expect(startDatabase(folder, { engine: otherEngine })).rejects.toThrow(
      `was made by ${engine}, and ${otherEngine} cannot read it`,
    );
  });

  it('keeps its data through a restart', async () => {
    await query(database.url, "INSERT INTO note VALUES ('second')");
    await database.stop();
    database = await startDatabase(folder);

    expect(await query(database.url, 'TABLE note')).toHaveLength(2);
  });

  return () => ({ folder, database });
}

describe('a PGlite folder', () => {
  const current = describeFolder('pglite', 'postgres');

  // A PGlite on another major could not open users' folders, and needs a migration first.
  it('is of the PostgreSQL major that release 1 wrote', () => {
    const version = fs.readFileSync(join(current().folder.path, 'pglite/PG_VERSION'), 'utf8');
    expect(version.trim()).toBe('19');
  });
});

describeOnPostgres('a PostgreSQL folder', () => {
  const current = describeFolder('postgres', 'pglite');

  it('reports a server that dies, and starts again after it', async () => {
    const { folder, database } = current();
    const pidFile = fs.readFileSync(join(folder.path, 'postgres/postmaster.pid'), 'utf8');

    process.kill(parseInt(pidFile), 'SIGKILL');

    expect((await database.failure).message).toMatch(/^PostgreSQL stopped/);
    const again = await startDatabase(folder);
    expect(await query(again.url, 'TABLE note').finally(again.stop)).toHaveLength(2);
  });

  it('names the release that it needs', async () => {
    const { folder } = current();
    fs.writeFileSync(join(folder.path, 'postgres/PG_VERSION'), '99\n');

    await expect(startDatabase(folder)).rejects.toThrow(
      'made by PostgreSQL 99, which was not found',
    );
  });
});
