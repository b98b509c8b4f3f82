import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { freePort } from '@chaosforge/embedded-db';
import { chaosforge, scratchFolder } from '../src/index.js';

/** The one line with which `serve` refuses to start. */
async function refusalOf(args, env) {
  const { status, stdout, stderr } = await chaosforge(['serve', '--port', '0', ...args], env);
  expect({ status, stdout, stderr }).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^error: .+\n$/),
  });
  return stderr;
}

it('refuses a busy port before it makes any data', async () => {
  const other = createServer().listen(0, '127.0.0.1').unref();
  await once(other, 'listening');
  const [data, port] = [scratchFolder(), String(other.address().port)];

  expect(await refusalOf(['--port', port, '--data', data])).toContain(`Port ${port} is already`);
  expect(readdirSync(data)).toEqual([]);
  other.close();
});

it.each([
  ['CHAOSFORGE_RATE_LIMIT', 'sometimes', 'must be on or off'],
  ['CHAOSFORGE_DB_ENGINE', 'sqlite', 'must be postgres or pglite'],
  ['DATABASE_URL', 'mysql://127.0.0.1/game', 'must be a postgres:// URL'],
])('names a bad %s before it makes any data', async (name, value, rule) => {
  const data = scratchFolder();

  expect(await refusalOf(['--data', data], { [name]: value })).toContain(`${name} ${rule}`);
  expect(readdirSync(data)).toEqual([]);
});

it('names a database that does not answer, and keeps its password back', async () => {
  const env = { DATABASE_URL: `postgres://game:hunter2@127.0.0.1:${await freePort()}/game` };

  const line = await refusalOf(['--data', scratchFolder()], env);

  expect(line).toMatch(/database/i);
  expect(line).not.toContain('hunter2');
});

it('refuses a file as the data folder', async () => {
  const file = join(scratchFolder(), 'notes.txt');
  writeFileSync(file, '');

  expect(await refusalOf(['--data', file])).toContain(`Cannot use ${file} as the data folder`);
});

it('says so when PostgreSQL is asked for and missing', async () => {
  const env = { CHAOSFORGE_DB_ENGINE: 'postgres', CHAOSFORGE_POSTGRES_BIN: scratchFolder() };

  expect(await refusalOf(['--data', scratchFolder()], env)).toContain('was not found');
});
