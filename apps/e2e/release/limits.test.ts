import { truncateSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { gzipSync } from 'node:zlib';
import { migrate } from '@chaosforge/platform';
import { TABLES } from '@chaosforge/domain/database';
import { playPractice } from '@chaosforge/bots';
import { createTestDatabase } from '@chaosforge/embedded-db/testing';
import { ACTIONS_PER_RUN_MAX, REPLAY_BYTES_MAX } from '@chaosforge/replay';
import { BIN, graphql, scratchFolder } from '../src/index.js';
import { capped, MEMORY_KIB_MAX } from './capped.js';

const REQUEST_BYTES_MAX = 512 * 1024;

const bombOf = (members) => Buffer.concat(Array(members).fill(gzipSync(Buffer.alloc(8 << 20))));
/** A JSON list of as many of this entry as fit. */
const listOf = (entry, bytes) => `[${Array(Math.floor(bytes / (entry.length + 1))).fill(entry)}]`;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join(' ');

it('has a cap that stops a program that takes too much', async () => {
  const greedy = capped(['-e', `Buffer.alloc(${MEMORY_KIB_MAX * 1024}, 1)`]);
  expect(await greedy.ended).not.toBe(0);
});

describe('under the caps, verify', () => {
  const replay = playPractice({ chapter: 1, policy: 'standard', seed: 'limits' });
  const room = REPLAY_BYTES_MAX - 50_000;
  const withField = (name, json) =>
    JSON.stringify(replay, (key, value) => (key === name ? '?' : value)).replace('"?"', json);

  async function verify(content, size) {
    const file = join(scratchFolder(), 'run.cfreplay');
    writeFileSync(file, content);
    if (size) truncateSync(file, size);
    const program = capped([BIN, 'verify', '--json', file]);
    const status = await program.ended;
    expect(program.stderr).toBe('');
    return { status, ...JSON.parse(program.stdout) };
  }

  it('passes an honest replay', async () => {
    expect(await verify(JSON.stringify(replay))).toMatchObject({ status: 0, valid: true });
  });

  it.each([
    ['a gzip bomb of 3 GiB', () => [bombOf(384)], 'TOO_LARGE'],
    ['a file of 8 GiB', () => ['{', 2 ** 33], 'TOO_LARGE'],
    ['a million empty actions', () => [withField('actions', listOf('{}', room))], 'MALFORMED'],
    ['a million empty members', () => [withField('squad', listOf('{}', room))], 'MALFORMED'],
    [
      'an action that packs a million things',
      () => [withField('actions', `[{"type":"pack","member":0,"items":${listOf('{}', room)}}]`)],
      'MALFORMED',
    ],
    [
      'too many legal actions',
      () => [withField('actions', `[${Array(2 * ACTIONS_PER_RUN_MAX).fill('{"type":"fight"}')}]`)],
      'MALFORMED',
    ],
    [
      'lists two million deep',
      () => [withField('actions', '['.repeat(room / 2) + ']'.repeat(room / 2))],
      'MALFORMED',
    ],
  ])('refuses %s', async (_, file, code) => {
    expect(await verify(...file())).toMatchObject({ status: 2, code });
  });
});

describe('under the caps, one API', () => {
  const ADVANCE =
    'mutation ($id: ID!, $a: [JSON!]!) { advanceRun(runId: $id, from: 0, actions: $a) { key } }';
  const room = REQUEST_BYTES_MAX - 1_000;
  let store, api, url, token, runId;

  const query = (text) => ({ body: JSON.stringify({ query: text }) });
  const advance = (actions) => ({
    body: `{"query":"${ADVANCE}","variables":{"id":"${runId}","a":${actions}}}`,
  });

  beforeAll(async () => {
    store = await createTestDatabase();
    await migrate(store.url, TABLES);
    api = capped(['apps/api/dist/main.js'], { DATABASE_URL: store.url, CHAOSFORGE_PORT: '0' });
    url = await api.prints(/"url":"([^"]+)"/);
    ({ token } = (await graphql(url, 'mutation { createGuest { token } }')).createGuest);
    const start = 'mutation { startRun(mode: ARENA, chapter: 1) { run { id } } }';
    runId = (await graphql(url, start, {}, token)).startRun.run.id;
  });

  afterAll(async () => {
    await api.stop();
    await store.drop();
  });

  const post = ({ headers, ...rest }) =>
    fetch(`${url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${token}`, ...headers },
      ...rest,
    });

  it('hangs up on a request of 1 GiB that gives no length', async () => {
    const chunk = Buffer.alloc(1 << 16, ' ');
    const body = Readable.from(Array(1 << 14).fill(chunk));
    const headers = { 'content-type': 'application/json' };
    const sending = request(`${url}/graphql`, { method: 'POST', headers });
    await expect(pipeline(body, sending)).rejects.toThrow();
    expect(api.running).toBe(true);
  });

  it.each([
    [
      'a gzip bomb',
      () => ({ body: bombOf(48), headers: { 'content-encoding': 'gzip' } }),
      'BAD_REQUEST',
    ],
    ['too many actions', () => advance(listOf('{"type":"fight"}', room)), 'LIMIT_EXCEEDED'],
    ['empty actions', () => advance(listOf('{}', 2 * ACTIONS_PER_RUN_MAX)), 'BAD_USER_INPUT'],
    [
      'an action that packs too much',
      () => advance(`[{"type":"pack","member":0,"items":${listOf('{}', room)}}]`),
      'BAD_USER_INPUT',
    ],
    ['too many tokens', () => query('{a'.repeat(room / 2)), 'LIMIT_EXCEEDED'],
    ['too many aliases', () => query(`{ ${times(600, (i) => `a${i}: now`)} }`), 'LIMIT_EXCEEDED'],
    [
      'too much depth',
      () => query(`{ me { ${'openRun { player { '.repeat(200)} id ${'} } '.repeat(200)} } }`),
      'LIMIT_EXCEEDED',
    ],
    [
      'fragments that double a hundred times',
      () => {
        const doubling = times(100, (i) => `fragment F${i} on Query { ...F${i + 1} ...F${i + 1} }`);
        return query(`{ ...F0 } ${doubling} fragment F100 on Query { now }`);
      },
      'LIMIT_EXCEEDED',
    ],
    [
      'too high a cost',
      () =>
        query(
          '{ runs(first: 100) { nodes { player { runs(first: 100) { nodes { actions } } } } } }',
        ),
      'LIMIT_EXCEEDED',
    ],
    ['too long a page', () => query('{ dailies(first: 101) { day } }'), 'BAD_USER_INPUT'],
  ])('refuses %s', async (_, make, code) => {
    const { errors } = await (await post(make())).json();
    expect(errors).toMatchObject([{ extensions: { code } }]);
  });

  it('then still plays', async () => {
    const { data } = await (await post(advance('[{"type":"fight"}]'))).json();
    expect(data.advanceRun.key).toMatch(/^[\da-f]{64}$/);
  });
});
