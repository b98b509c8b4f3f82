import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newSigningKey } from '@chaosforge/platform';
import { freePort } from '@chaosforge/embedded-db';
import { createTestDatabase, describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { BIN, chaosforge, Program, scratchFolder } from '../src/index.js';
import { describeWith, startTool } from '../src/tools.js';
import { expectRankedAndProven, playUntilRanked } from './ranked-flow.js';

describeOnPostgres('on PostgreSQL', () =>
  describeWith('pgbouncer')('through PgBouncer with its stock settings', () => {
    let store, pooler, DATABASE_URL;

    // Only where things are, and who may connect.
    beforeAll(async () => {
      store = await createTestDatabase();
      const [url, port, folder] = [new URL(store.url), await freePort(), scratchFolder()];
      const [users, settings] = ['userlist.txt', 'pgbouncer.ini'].map((name) => join(folder, name));
      writeFileSync(users, `"${url.username}" "${url.password}"\n`);
      writeFileSync(
        settings,
        `[databases]\n* = host=${url.hostname} port=${url.port}\n[pgbouncer]\n` +
          `listen_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\n` +
          `auth_type = md5\nauth_file = ${users}\n`,
      );
      // It refuses to run as root.
      const asRoot = process.getuid() === 0;
      if (asRoot) chmodSync(folder, 0o755);
      pooler = startTool('pgbouncer', [...(asRoot ? ['--user=nobody'] : []), settings]);
      await pooler.prints(/process up/);
      DATABASE_URL = Object.assign(url, { port }).href;
    });

    afterAll(async () => {
      await pooler.stop('SIGTERM');
      await store.drop();
    });

    it('the server migrates, and a bot plays a run that is verified and ranked', async () => {
      const env = { DATABASE_URL, CHAOSFORGE_SIGNING_KEY: newSigningKey() };
      const args = ['serve', '--port', '0', '--no-site', '--no-demo', '--data', scratchFolder()];
      const server = new Program(BIN, args, env);
      const url = await server.prints(/ready at (\S+)/);

      await expectRankedAndProven(url, await playUntilRanked(url));

      expect(await server.stop()).toBe(0);
      expect(server.output).not.toMatch(/"level":"(warn|error)"/);
    }, 120_000);

    it('an option that PgBouncer refuses is named as the cause', async () => {
      const env = { DATABASE_URL: `${DATABASE_URL}?options=-c%20work_mem%3D5MB` };
      expect(await chaosforge(['migrate'], env)).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/^error: The database refused: unsupported startup .+\n$/),
      });
    });
  }),
);
