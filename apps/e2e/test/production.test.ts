import { newSigningKey } from '@chaosforge/platform';
import { freePort } from '@chaosforge/embedded-db';
import { Program } from '../src/index.js';

const PASSWORD = 'k3Jx9qLm2Vb7Zt5wRc8y';

/** In production, with a database that is not there. */
async function start(name, env) {
  const DATABASE_URL = `postgres://forge:${PASSWORD}@127.0.0.1:${await freePort()}/forge`;
  return new Program(`apps/${name}/dist/main.js`, [], {
    NODE_ENV: 'production',
    DATABASE_URL,
    ...env,
  });
}

it.each([
  [undefined, 'must be set'],
  ['ab'.repeat(32), 'must be random in production'],
])('a worker with the signing key %s ends at once: it %s', async (key, fault) => {
  const worker = await start('worker', { CHAOSFORGE_SIGNING_KEY: key });
  expect(await worker.ended).toBe(2);
  expect(worker.output).toMatch(new RegExp(`^CHAOSFORGE_SIGNING_KEY ${fault}.*\n$`));
});

it('a worker with no database is alive and unready, says why, and stops cleanly', async () => {
  const port = await freePort();
  const env = { CHAOSFORGE_SIGNING_KEY: newSigningKey(), CHAOSFORGE_METRICS_PORT: String(port) };
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);

  const worker = await start('worker', env);

  await worker.prints(/"reason":"Cannot reach the database/);
  expect([(await get('/healthz')).status, (await get('/readyz')).status]).toEqual([200, 503]);
  expect(await (await get('/metrics')).text()).toContain('\nchaosforge_database_up 0\n');
  expect(await worker.stop('SIGTERM')).toBe(0);
  expect(worker.output).not.toContain(PASSWORD);
});
