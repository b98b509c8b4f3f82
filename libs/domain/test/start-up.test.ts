import { randomUUID } from 'node:crypto';
import { createTestDatabase, describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { connect, migrate, openPlatform, SetupError } from '@chaosforge/platform';
import { TABLES } from '../src/database/index.js';
import { eventually, isWaitingForALock, testConfig } from '../src/testing.js';

describeOnPostgres('at start-up', () => {
  const user = `user_${randomUUID().slice(0, 8)}`;
  let store, database;
  const urlWith = (parts) => Object.assign(new URL(store.url), parts).href;
  const asStranger = () => urlWith({ username: user, password: 'secret' });
  const lineOf = (work) =>
    work.then(
      () => 'It worked.',
      (error) => (error instanceof SetupError ? error.message : error),
    );
  const start = async (url) => (await openPlatform(testConfig(url), 'test', TABLES)).close();

  beforeAll(async () => {
    store = await createTestDatabase();
    database = await connect(store.url, TABLES, { poolSize: 3 });
    await database.query(`CREATE USER ${user} PASSWORD 'secret'`);
    await database.query('REVOKE CREATE ON SCHEMA public FROM PUBLIC');
  });
  afterAll(async () => {
    await database.query(`DROP USER ${user}`);
    await database.destroy();
    await store.drop();
  });

  it('a user who does not own the database is told so, before and after its migration', async () => {
    const advice = 'The user in DATABASE_URL should own the database and its tables.';
    expect(await lineOf(migrate(asStranger(), TABLES))).toBe(
      `The database refused: permission denied for schema public. ${advice}`,
    );
    await migrate(store.url, TABLES);
    expect(await lineOf(start(asStranger()))).toBe(
      `The database refused: permission denied for table migrations. ${advice}`,
    );
  });

  it('a wrong password, a missing database and a limit on connections are named', async () => {
    expect(await lineOf(start(urlWith({ password: 'wrong' })))).toMatch(/password authentication/);
    expect(await lineOf(start(urlWith({ pathname: 'nowhere' })))).toMatch(/"nowhere" does not/);
    await database.query(`ALTER USER ${user} CONNECTION LIMIT 0`);
    expect(await lineOf(start(asStranger()))).toMatch(/too many connections for role/);
  });

  it("the URL's own options hold, and the queue works beside them", async () => {
    const url = urlWith({ search: '?options=-c%20work_mem%3D5MB' });
    const platform = await openPlatform(testConfig(url), 'test', TABLES);
    const taken = [];
    const consumer = await platform.queue.consume(1, async ({ id }) => void taken.push(id));
    platform.queue.add(['one']);
    await eventually(async () => taken.includes('one'));
    expect(await platform.database.query('SHOW work_mem')).toEqual([{ work_mem: '5MB' }]);
    await consumer.close();
    await platform.close();
  });

  it('a migration that waits for a lock lets queries through, and goes on when it is free', async () => {
    // The third one changes the table of players.
    while ((await database.query('TABLE migrations')).length > 2)
      await database.undoLastMigration();
    const service = await connect(store.url, TABLES, { timeouts: testConfig(store.url).timeouts });
    let migrating;
    await database.transaction(async (tx) => {
      await tx.query('SELECT FROM players');
      expect(await lineOf(migrate(store.url, TABLES, 0))).toMatch(
        /^Another session, such as a backup/,
      );
      migrating = migrate(store.url, TABLES);
      await eventually(() => isWaitingForALock(database));
      expect(await service.query('SELECT FROM players')).toEqual([]);
    });
    expect(await migrating).toHaveLength(database.migrations.length - 2);
    await service.destroy();
  });
});
