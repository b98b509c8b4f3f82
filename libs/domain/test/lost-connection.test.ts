import {
  FaultyProxy,
  createTestDatabase,
  describeOnPostgres,
} from '@chaosforge/embedded-db/testing';
import { connect, isOutage, migrate, openPlatform } from '@chaosforge/platform';
import { TABLES } from '../src/database/index.js';
import { eventually, isWaitingForALock, testConfig } from '../src/testing.js';

const HASTY = {
  CHAOSFORGE_LOG_LEVEL: 'silent',
  CHAOSFORGE_STATEMENT_TIMEOUT_MS: '1000',
  CHAOSFORGE_LOCK_TIMEOUT_MS: '500',
  CHAOSFORGE_IDLE_TRANSACTION_TIMEOUT_MS: '1000',
  CHAOSFORGE_POOL_SIZE: '1',
};

describeOnPostgres('a service whose database fails it', () => {
  let store, direct, proxy, platform;
  const open = (env, name = 'test') => openPlatform(testConfig(proxy.url, env), name, TABLES);
  const failureOf = (work) =>
    work.then(
      () => 'none',
      (error) => (isOutage(error) ? 'outage' : error),
    );

  beforeAll(async () => {
    store = await createTestDatabase();
    await migrate(store.url, TABLES);
    direct = await connect(store.url, TABLES, { poolSize: 3 });
    proxy = await FaultyProxy.to(store.url);
  });
  afterEach(() => platform.close());
  afterAll(async () => {
    proxy.close();
    await direct.destroy();
    await store.drop();
  });

  it('destroys a connection that falls silent, and the server frees its locks', async () => {
    platform = await open(HASTY);
    const silenced = platform.database.transaction(async (tx) => {
      await tx.query('LOCK seasons');
      proxy.silence();
      await tx.query('SELECT 1');
    });
    expect(await failureOf(silenced)).toBe('outage');
    expect(await platform.database.query('SELECT FROM seasons')).toEqual([]);
  });

  it('gives up on a lock and on a slow statement', async () => {
    platform = await open(HASTY);
    const { database } = platform;
    await direct.transaction(async (tx) => {
      await tx.query('LOCK seasons');
      expect(await failureOf(database.query('SELECT FROM seasons'))).toBe('outage');
    });
    expect(await failureOf(database.query('SELECT pg_sleep(3.2)'))).toBe('outage');
    expect(await failureOf(database.query('SELECT 1 / 0'))).toMatchObject({ code: '22012' });
  });

  it('leaves a server that has become read-only', async () => {
    platform = await open(HASTY);
    const write = () => platform.database.query('DELETE FROM seasons');
    await platform.database.query('SET default_transaction_read_only = on');
    expect(await failureOf(write())).toBe('outage');
    await eventually(async () => (await failureOf(write())) === 'none');
  });

  it('opens its queue again if the first connection is cut', async () => {
    await direct.transaction(async (tx) => {
      await tx.query('LOCK bullmq.relay_node');
      const opening = open({ CHAOSFORGE_LOG_LEVEL: 'silent' }, 'api');
      await eventually(() => isWaitingForALock(direct));
      proxy.cut();
      platform = await opening;
    });
    const other = await open(HASTY);
    let heard = 0;
    platform.changes.on('board:1', () => heard++);
    // Once is for the gap, and any more have come from the other process.
    await eventually(async () => (other.changes.announce(['board:1']), heard > 1));
    await other.close();
  });

  it('stops though every connection is silent', async () => {
    platform = await open({ CHAOSFORGE_LOG_LEVEL: 'silent' }, 'api');
    const consumer = await platform.queue.consume(1, async () => undefined);
    proxy.silence();
    platform.queue.add(['lost']);
    const asking = failureOf(platform.database.query('SELECT 1'));
    await consumer.close();
    await platform.close();
    expect(await asking).toBe('outage');
    platform = { close: () => undefined };
  });
});
