import { randomUUID } from 'node:crypto';
import { createTestDatabase } from '@chaosforge/embedded-db/testing';
import { MigrationExecutor } from 'typeorm';
import {
  withDatabase,
  connect,
  migrate,
  openPlatform,
  schemaDrift,
  SetupError,
} from '@chaosforge/platform';
import { hasNoRuns } from '../src/runs/index.js';
import { postToLedger } from '../src/hub/index.js';
import { TABLES } from '../src/database/index.js';
import { insertPlayer, insertRankedRun, testConfig } from '../src/testing.js';

let store, database;
beforeAll(async () => {
  store = await createTestDatabase();
  database = await connect(store.url, TABLES);
});
afterAll(async () => {
  await database.destroy();
  await store.drop();
});

describe('migrations', () => {
  it('must have run before a service starts', async () => {
    await expect(openPlatform(testConfig(store.url), 'test', TABLES)).rejects.toThrow(
      new SetupError('The database is not up to date: run `chaosforge migrate`.'),
    );
  });

  it('run once when several processes start together', async () => {
    const applied = await Promise.all([1, 2, 3, 4].map(() => migrate(store.url, TABLES)));
    expect(applied.flat()).toEqual(database.migrations.map(({ name }) => name));
    expect(await migrate(store.url, TABLES)).toEqual([]);
  });

  it('can be undone and done again', async () => {
    for (let left = database.migrations.length; left > 0; left--)
      await database.undoLastMigration();
    expect(await migrate(store.url, TABLES)).toHaveLength(database.migrations.length);
  });

  it('match the entities', async () => {
    expect(await schemaDrift(store.url, TABLES)).toEqual([]);
  });

  it.each([
    [
      'a table with no entity',
      'CREATE TABLE strays (id uuid PRIMARY KEY)',
      'DROP TABLE strays',
      'No entity declares strays.id uuid NOT NULL',
    ],
    [
      'a column of another type',
      'ALTER TABLE board_deltas ALTER delta TYPE integer',
      'ALTER TABLE board_deltas ALTER delta TYPE smallint',
      'No migration makes board_deltas.delta smallint NOT NULL',
    ],
    [
      'a column that may be null',
      'ALTER TABLE reports ALTER note DROP NOT NULL',
      'ALTER TABLE reports ALTER note SET NOT NULL',
      'No entity declares reports.note text',
    ],
    [
      'a missing index',
      'DROP INDEX board_records_player',
      'CREATE INDEX board_records_player ON board_records (player_id)',
      expect.stringContaining('CREATE INDEX "board_records_player"'),
    ],
  ])('differ from the entities by %s, which is reported', async (_, change, undo, report) => {
    await database.query(change);
    const drift = await schemaDrift(store.url, TABLES);
    await database.query(undo);
    expect(drift).toContainEqual(report);
  });

  it('leave a database with no runs', async () => {
    expect(await hasNoRuns(store.url)).toBe(true);
    await insertRankedRun(database, { playerId: await insertPlayer(database), at: new Date() });
    expect(await hasNoRuns(store.url)).toBe(false);
  });

  it('say in one line that a database is missing', async () => {
    const missing = connect(`postgres://forge@/forge?host=${import.meta.dirname}`, TABLES);
    await expect(missing).rejects.toThrow(/^Cannot reach the database at DATABASE_URL: .+\.$/);
  });
});

it('erases from the audit log the names of accounts that were deleted before', async () => {
  const old = await createTestDatabase();
  const [gone, kept] = [randomUUID(), randomUUID()];
  const entries = await withDatabase(old.url, TABLES, async (db) => {
    const executor = new MigrationExecutor(db);
    for (const migration of (await executor.getPendingMigrations()).slice(0, 5)) {
      await executor.executeMigration(migration);
    }
    await db.query(
      `INSERT INTO players (id, name, name_key, name_shape, bot, fatigue_at, created_at)
       VALUES ($1, 'Kept', 'kept', 'kept', false, now(), now())`,
      [kept],
    );
    await db.query(
      `INSERT INTO audit_log (at, actor_id, actor_name, act, player_id, details, reason) VALUES
         (now(), $2, 'Kept', 'RENAME', $1, '{"from": "Rude", "to": "Gone"}', 'Rude is rude'),
         (now(), $1, 'Gone', 'RENAME', $2, '{"from": "Old", "to": "Kept"}', 'Asked')`,
      [gone, kept],
    );
    await migrate(old.url, TABLES);
    return db.query('SELECT actor_name, details, reason FROM audit_log ORDER BY id');
  }).finally(old.drop);

  expect(entries).toEqual([
    { actor_name: 'Kept', details: {}, reason: '[deleted] is [deleted]' },
    { actor_name: '', details: { from: 'Old', to: 'Kept' }, reason: 'Asked' },
  ]);
});

describe('the ledger', () => {
  const at = new Date();
  const balancesOf = async (id) =>
    (await database.query('SELECT merit_xp, sigils FROM players WHERE id = $1', [id]))[0];

  it('pays a cause once', async () => {
    const playerId = await insertPlayer(database);
    for (const cause of ['first', 'first', 'second']) {
      await postToLedger(database, { playerId, cause, amounts: { MERIT: 70, SIGILS: 3 }, at });
    }
    expect(await balancesOf(playerId)).toEqual({ merit_xp: 140, sigils: 6 });
  });

  it('refuses to change or drop a row, but lets rows go with their player', async () => {
    const playerId = await insertPlayer(database);
    await postToLedger(database, { playerId, cause: 'gift', amounts: { MERIT: 1 }, at });
    await expect(database.query('UPDATE ledger SET amount = 9')).rejects.toThrow('append-only');
    await expect(database.query('DELETE FROM ledger')).rejects.toThrow('append-only');

    await database.query('DELETE FROM players WHERE id = $1', [playerId]);
    expect(await database.query('SELECT FROM ledger WHERE player_id = $1', [playerId])).toEqual([]);
  });
});
