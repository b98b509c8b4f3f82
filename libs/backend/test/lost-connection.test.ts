import { createTestDatabase, describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { once } from 'node:events';
import { connect as dial, createServer } from 'node:net';
import { connect, migrate, RunQueue, SetupError } from '../src/index.js';
import { createLog } from '../src/log.js';
import { eventually, testConfig } from '../src/testing.js';

describeOnPostgres('a queue whose first connection is cut', () => {
  it('says so, and neither crashes the process nor stays half open', async () => {
    const store = await createTestDatabase();
    await migrate(store.url);
    const database = await connect(store.url, { poolSize: 2 });
    const url = new URL(store.url);
    const far = { host: url.hostname, port: Number(url.port) };
    const sockets = [];
    const relay = createServer((near) => sockets.push(near.pipe(dial(far)).pipe(near)));
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    url.port = relay.address().port;
    const config = testConfig(url.href, { CHAOSFORGE_LOG_LEVEL: 'silent' });

    // The lock holds BullMQ in its first query, on a connection that the pool has lent to it.
    const outcome = await database.transaction(async (tx) => {
      await tx.query('LOCK bullmq.migration');
      const opening = new RunQueue(config, createLog(config, 'test')).untilOpen();
      const waiting = `SELECT FROM pg_locks WHERE NOT granted AND relation = 'bullmq.migration'::regclass`;
      await eventually(async () => (await database.query(waiting)).length > 0);
      for (const socket of sockets) socket.end();
      return opening.catch((error) => error);
    });
    expect(outcome).toBeInstanceOf(SetupError);
    expect(outcome.cause.message).toBe('Connection terminated unexpectedly');

    relay.close();
    await database.destroy();
    await store.drop();
  });
});
