import { once } from 'node:events';
import { connect as connectSocket } from 'node:net';
import pg from 'pg';
import { startScratchDatabase } from '../src/index.js';

let database;
let clients = [];

async function connect(options = {}) {
  const client = new pg.Client({ connectionString: database.url, ...options });
  clients.push(client.on('error', () => {}));
  await client.connect();
  return client;
}

const connectMany = (count) => Promise.all(Array.from({ length: count }, () => connect()));
const value = async (client, ...query) => Object.values((await client.query(...query)).rows[0])[0];

beforeAll(async () => (database = await startScratchDatabase('pglite')));
afterEach(async () => {
  await Promise.all(clients.map((client) => client.end()));
  clients = [];
});
afterAll(() => database.stop());

it('gives each of many clients its own answers', async () => {
  const many = await connectMany(20);
  await many[0].query('CREATE TABLE own (id int PRIMARY KEY, n int)');

  await Promise.all(
    many.map(async (client, id) => {
      await client.query('INSERT INTO own VALUES ($1, 0)', [id]);
      for (let n = id; n < 500; n += 20) {
        await client.query('UPDATE own SET n = $2 WHERE id = $1', [id, n]);
        expect(await value(client, 'SELECT n FROM own WHERE id = $1', [id])).toBe(n);
      }
    }),
  );
});

it('keeps transactions apart, so no update is lost and no rollback takes another with it', async () => {
  const many = await connectMany(10);
  await many[0].query('CREATE TABLE counter AS SELECT 0 AS n');

  await Promise.all(
    many.map(async (client) => {
      for (let round = 0; round < 10; round += 1) {
        await client.query('BEGIN');
        const n = await value(client, 'SELECT n FROM counter');
        await client.query('UPDATE counter SET n = $1', [n + 1]);
        await client.query(round % 2 ? 'ROLLBACK' : 'COMMIT');
      }
    }),
  );

  expect(await value(many[0], 'SELECT n FROM counter')).toBe(50);
});

it('holds others back while a failed transaction is open', async () => {
  const [failing, other] = await connectMany(2);
  await failing.query('BEGIN');
  await expect(failing.query('SELECT 1 / $1::int', [0])).rejects.toMatchObject({ code: '22012' });

  const waiting = value(other, 'SELECT 7');
  await expect(failing.query('SELECT 1')).rejects.toMatchObject({ code: '25P02' });
  await failing.query('ROLLBACK');

  expect(await waiting).toBe(7);
});

it('rolls back the transaction of a client that vanishes', async () => {
  const [leaver, other] = await connectMany(2);
  await leaver.query('BEGIN; CREATE TABLE unfinished ()');

  leaver.connection.stream.destroy();

  expect(await value(other, "SELECT to_regclass('unfinished')")).toBeNull();
});

it('still answers after thousands of errors', async () => {
  const client = await connect();
  for (let round = 0; round < 3000; round += 1) {
    await client.query('SELECT 1 / $1::int', [0]).catch(() => {});
  }
  expect(await value(client, 'SELECT $1::int', [3])).toBe(3);
});

it('ends a connection whose statement overflows the stack, and undoes its work', async () => {
  const [deep, other] = await connectMany(2);
  await deep.query('BEGIN; CREATE TABLE overflowed ()');

  await expect(deep.query("SELECT repeat('[', 1000000)::jsonb")).rejects.toThrow('not finish');

  expect(await value(other, "SELECT to_regclass('overflowed')")).toBeNull();
});

it('ends a transaction that waits for another connection, which could never answer', async () => {
  const [holder, other] = await connectMany(2);
  await holder.query('BEGIN');
  const ended = once(holder, 'error');

  expect(await value(other, 'SELECT 1')).toBe(1);
  expect(await ended).toMatchObject([{ code: '25P03' }]);
});

it('keeps settings to the connection that made them', async () => {
  const [plain, setter] = await connectMany(2);
  const optioned = await connect({ options: '-c search_path="Jobs"' });
  const usual = await value(plain, 'SHOW search_path');

  await setter.query('SET search_path = elsewhere');
  await optioned.query("SELECT set_config('application_name', $1, false)", ["o'clock"]);

  expect(await value(plain, 'SHOW search_path')).toBe(usual);
  expect(await value(setter, 'SHOW search_path')).toBe('elsewhere');
  expect(await value(setter, 'SHOW application_name')).not.toBe("o'clock");
  expect(await value(optioned, 'SHOW search_path')).toBe('"Jobs"');
  expect(await value(optioned, 'SHOW application_name')).toBe("o'clock");
  expect(await value(await connect(), 'SHOW search_path')).toBe(usual);
});

it('lets two connections prepare different statements under one name', async () => {
  const [first, second] = await connectMany(2);
  for (let round = 0; round < 2; round += 1) {
    expect(await value(first, { name: 'same', text: 'SELECT 1' })).toBe(1);
    expect(await value(second, { name: 'same', text: 'SELECT 2' })).toBe(2);
  }
  await first.end();

  expect(await value(second, { name: 'same', text: 'SELECT 2' })).toBe(2);
});

it('delivers a committed notification to those who listen, and no others', async () => {
  const [sender, listener, quitter] = await connectMany(3);
  const heard = [];
  for (const [name, client] of Object.entries({ sender, listener, quitter })) {
    client.on('notification', ({ payload }) => heard.push([name, payload]));
  }
  await listener.query('-- A comment first; as the queue has\nLISTEN News;');
  await quitter.query('LISTEN "news"');
  await quitter.query('UNLISTEN *');

  await sender.query("BEGIN; NOTIFY news, 'undone'; ROLLBACK");
  await sender.query('SELECT pg_notify($1, $2)', ['news', 'done']);
  await Promise.all([listener, quitter].map((client) => client.query('SELECT 1')));

  expect(heard).toEqual([['listener', 'done']]);
});

it('carries a value far larger than a packet, both ways', async () => {
  const text = '배낭'.repeat(500_000);
  expect((await value(await connect(), 'SELECT $1::text', [text])) === text).toBe(true);
});

it('hands over rows a portion at a time', async () => {
  const client = await connect();
  const { rows } = await client.query({ text: 'SELECT generate_series(1, 10)', rows: 3 });

  expect(rows).toHaveLength(10);
  expect(await value(await connect(), 'SELECT 1')).toBe(1);
});

it('drops a client of another protocol, and carries on', async () => {
  const socket = connectSocket(Number(new URL(database.url).port), '127.0.0.1');
  socket.write('GET / HTTP/1.1\r\n\r\n');
  await once(socket.resume(), 'close');

  expect(await value(await connect(), 'SELECT 1')).toBe(1);
});
