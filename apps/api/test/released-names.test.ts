import { randomUUID } from 'node:crypto';
import { connect } from '@chaosforge/platform';
import { TABLES } from '@chaosforge/domain/database';
import unhomoglyph from 'unhomoglyph';
import { useServer } from './harness.js';
import { released } from './releases.js';

const past = released('1');
const { password, id: modelId } = past.people.smith;

/** The key and the shape as release 1 made them. */
function oldKeysOf(name) {
  if (NOW_ALIKE.includes(name)) return [name, name];
  const skeleton = (text) => unhomoglyph(text.normalize('NFD')).normalize('NFD');
  const fold = (text) => skeleton(skeleton(text).toLowerCase());
  return [fold(name.toLowerCase().toUpperCase()), fold(name)];
}

const NOW_REFUSED = ['admin', 'fuck', 'Аlice', 'Ze\u0301\u0301d'.normalize('NFC')];
// Stored under keys that differ, as tables of another Unicode version could have made them.
const NOW_ALIKE = ["D'Arcy", 'DʼArcy', "d'arcy", 'Cope', 'Соре'];
const NAMES = ['Kari', 'Neil', 'น้ำใจ'.normalize('NFKC'), ...NOW_REFUSED, ...NOW_ALIKE];
const ids = Object.fromEntries(NAMES.map((name) => [name, randomUUID()]));

async function fill(url) {
  await past.loadDump(url);
  const database = await connect(url, TABLES);
  for (const [place, name] of NAMES.entries()) {
    await database.query(
      `INSERT INTO players (id, name, name_key, name_shape, password_hash, bot, fatigue_at, created_at)
       SELECT $1, $2, $3, $4, password_hash, false, now(), created_at + $5 * interval '1 s'
       FROM players WHERE id = $6`,
      [ids[name], name, ...oldKeysOf(name), place, modelId],
    );
  }
  await database.query(`
    INSERT INTO players (id, name, name_key, name_shape, bot, fatigue_at, created_at)
    SELECT gen_random_uuid(), 'Mill ' || n, 'rnlll ' || n, 'rnill ' || n, false, now(), now()
    FROM generate_series(1, 4500) n`);
  await database.query(
    `INSERT INTO audit_log (at, actor_name, act, player_id, details, reason)
     SELECT now(), 'test', 'RENAME', $1, jsonb_build_object('from', name, 'to', 'Other'), 'Rude'
     FROM unnest(ARRAY['Insult', 'Insult', 'Neil']) name`,
    [randomUUID()],
  );
  await database.destroy();
}

const server = useServer({ fill, time: past.takenAt, worker: false });

const find = async (name) =>
  (await server.visitor.ask('query ($name: String!) { player(name: $name) { id name } }', { name }))
    .player;

async function signIn(name) {
  const { login } = await server.visitor.ask(
    'mutation ($name: String!, $password: String!) { login(name: $name, password: $password) { token player { id } } }',
    { name, password },
  );
  return server.visitor.signedIn(login);
}

const rename = async (client, name) =>
  (await client.send('mutation ($name: String!) { changeName(name: $name) { id } }', { name }))
    .errors?.[0].extensions.reason;

it.each(NAMES)('release 1’s %s signs in, and keeps the profile', async (name) => {
  expect((await signIn(name)).id).toBe(ids[name]);
  expect(await find(name)).toEqual({ id: ids[name], name });
});

it('finds a name that release 1 respelt by what its player types', async () => {
  expect((await signIn('น้ำใจ')).id).toBe(ids['น้ำใจ'.normalize('NFKC')]);
});

it('makes the keys of every batch again', async () => {
  const stale = await server.database.query(
    `SELECT FROM players WHERE name LIKE 'Mill %' AND name_key <> lower(name)`,
  );
  expect(stale).toEqual([]);
  expect(await find('MILL 4500')).toMatchObject({ name: 'Mill 4500' });
});

it('frees the names that release 1 took for others', async () => {
  expect(await find('Karl')).toBeNull();
  await server.register('Karl');
  await server.register('Nell');
});

it('refuses a name that was removed in release 1, unless somebody has it', async () => {
  const neil = await signIn('Neil');
  expect(await rename(neil, 'Insult')).toBe('name-removed');
  expect(await rename(neil, 'NEIL')).toBeUndefined();
});

it('keeps the younger of two names that became one, once the older has gone', async () => {
  const [older, younger] = NOW_ALIKE;
  await server.database.query('DELETE FROM players WHERE id = $1', [ids[older]]);
  expect(await rename(await signIn('Kari'), younger)).toBe('name-taken');
  expect((await signIn(younger)).id).toBe(ids[younger]);
});
