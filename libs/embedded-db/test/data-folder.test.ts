import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DataFolder, DataFolderError, engineSetting } from '../src/index.js';

let path;
beforeEach(() => (path = fs.mkdtempSync(join(tmpdir(), 'chaosforge-folder-'))));
afterEach(() => fs.rmSync(path, { recursive: true }));

const modeOf = (...parts) => fs.statSync(join(...parts)).mode & 0o777;

it('is locked until it is closed, and names the holder', () => {
  const folder = DataFolder.open(path);
  expect(() => DataFolder.open(path)).toThrow(`is in use by process ${process.pid}`);
  expect(() => DataFolder.open(path)).toThrow(DataFolderError);

  folder.close();

  expect(DataFolder.open(path).path).toBe(path);
});

it.each([
  ['whose process id now belongs to another', JSON.stringify({ pid: process.pid, birth: 'then' })],
  ['that a crash cut short', '{"pid":'],
])('passes over a claim %s', (_, claim) => {
  DataFolder.open(path).close();
  fs.writeFileSync(join(path, 'claims', 'old'), claim);

  expect(DataFolder.open(path).path).toBe(path);
});

describe('held from another container', () => {
  const HOLDER = `
    import { readdirSync, writeFileSync } from 'node:fs';
    import { DataFolder } from '@chaosforge/embedded-db';
    const claims = DataFolder.open(process.argv[1]).path + '/claims/';
    const unseen = { pid: 1, birth: 'then', table: 'elsewhere' };
    writeFileSync(claims + readdirSync(claims)[0], JSON.stringify(unseen));
    console.log('held');
    process.stdin.resume();`;

  it('is locked while its holder lives, and free once that has long been silent', async () => {
    const holder = spawn(process.execPath, ['--input-type=module', '-e', HOLDER, path]);
    await once(holder.stdout, 'data');
    try {
      expect(() => DataFolder.open(path)).toThrow('in use by process 1 of another container');
    } finally {
      holder.kill('SIGKILL');
      await once(holder, 'exit');
    }

    const [claim] = fs.readdirSync(join(path, 'claims'));
    const minuteAgo = new Date(Date.now() - 60_000);
    fs.utimesSync(join(path, 'claims', claim), minuteAgo, minuteAgo);

    expect(DataFolder.open(path).path).toBe(path);
  });
});

it('keeps each secret, for its owner alone', () => {
  fs.chmodSync(path, 0o777);
  const folder = DataFolder.open(path);
  const secret = folder.secret('key');
  folder.close();

  expect(secret).toMatch(/^[0-9a-f]{64}$/);
  expect(DataFolder.open(path).secret('key')).toBe(secret);
  expect(folder.secret('other')).not.toBe(secret);
  expect([modeOf(path), modeOf(path, 'key')]).toEqual([0o700, 0o600]);
});

it('never replaces a damaged secret', () => {
  const folder = DataFolder.open(path);
  fs.writeFileSync(join(path, 'key'), 'abc');

  expect(() => folder.secret('key')).toThrow('key is damaged');
  expect(fs.readFileSync(join(path, 'key'), 'utf8')).toBe('abc');
});

it('leaves the mode of a folder that holds other files', () => {
  fs.chmodSync(path, 0o755);
  fs.writeFileSync(join(path, 'letter.txt'), '');

  DataFolder.open(path);

  expect(modeOf(path)).toBe(0o755);
});

it('refuses a file in the place of the folder', () => {
  fs.writeFileSync(join(path, 'file'), '');
  expect(() => DataFolder.open(join(path, 'file'))).toThrow(/^Cannot use .*file as the data/);
});

it('refuses an unknown engine', () => {
  expect(engineSetting({ CHAOSFORGE_DB_ENGINE: '' })).toBeUndefined();
  expect(engineSetting({ CHAOSFORGE_DB_ENGINE: 'pglite' })).toBe('pglite');
  expect(() => engineSetting({ CHAOSFORGE_DB_ENGINE: 'sqlite' })).toThrow('not "sqlite"');
});
