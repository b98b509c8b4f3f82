import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BulkJobs } from '@chaosforge/domain/moderation';
import { connect } from '@chaosforge/platform';
import { TABLES } from '@chaosforge/domain/database';
import { eventually, TEST_AUDIT_CONTEXT, testConfig } from '@chaosforge/domain/testing';
import { checkReplay, publicKeyOf } from '@chaosforge/replay';
import { startWorker } from '@chaosforge/worker';
import { useServer } from './harness.js';
import { Play, RETREAT } from './play.js';
import { released } from './releases.js';

const past = released('1');
/** The key that signed the runs in that release's database. */
const leaked = '9ae5ed72985c6868';
const home = mkdtempSync(join(tmpdir(), 'chaosforge-home-'));
afterAll(() => rmSync(home, { recursive: true }));

const getJson = async ({ visitor }, path) => (await visitor.get(path)).json();
const replayOf = (server, id) => getJson(server, `/api/runs/${id}/replay`);
const signedBy = ({ database }, keyId) =>
  database.query(`SELECT id, status FROM runs WHERE receipt ->> 'keyId' = $1 ORDER BY id`, [keyId]);
const untilNoneIsSignedBy = (server, keyId) =>
  eventually(async () => (await signedBy(server, keyId)).length === 0);

async function verdictOn(server, replay) {
  const { keys, revoked } = await getJson(server, '/api/keys');
  return checkReplay(replay, keys, { revoked });
}

async function withWorker(server, env, task, options) {
  const config = testConfig(server.databaseUrl, {
    CHAOSFORGE_LOG_LEVEL: 'silent',
    CHAOSFORGE_SIGNING_KEY: 'c3'.repeat(32),
    ...env,
  });
  const worker = await startWorker(config, { clock: server.clock, ...options });
  return task().finally(() => worker.close());
}

describe('a key whose row was deleted under release 1', () => {
  async function fill(url) {
    await past.loadDump(url);
    const database = await connect(url, TABLES);
    await database.query('DELETE FROM public.signing_keys').finally(() => database.destroy());
  }
  const server = useServer({ fill, time: past.takenAt, worker: false });
  const mismatches = () =>
    server.database.query(`SELECT run_id AS id, note FROM reports WHERE topic = 'MISMATCH'`);

  it('is not held against its runs when they are verified again', async () => {
    const jobs = new BulkJobs(server.database, server.clock, { announce() {} });
    await jobs.start('REVERIFY', null, TEST_AUDIT_CONTEXT);
    while (await jobs.advance());
    expect(await mismatches()).toEqual([]);
  });

  it('has its true runs signed again, and a false one flagged', async () => {
    const before = await signedBy(server, leaked);
    const [honest, altered] = await server.database.query(
      `SELECT id FROM runs WHERE status = 'VERIFIED' AND NOT sealed LIMIT 2`,
    );
    await server.database.query(`UPDATE runs SET result = result || '{"score": 9}' WHERE id = $1`, [
      altered.id,
    ]);
    const saved = await replayOf(server, honest.id);

    await withWorker(server, { HOME: home }, () => untilNoneIsSignedBy(server, leaked));

    const [{ keyId }] = (await getJson(server, '/api/keys')).keys;
    expect(before.map(({ status }) => status)).toContain('DISQUALIFIED');
    expect(await signedBy(server, keyId)).toEqual(
      expect.arrayContaining(before.filter(({ id }) => id !== altered.id)),
    );
    expect(await verdictOn(server, await replayOf(server, honest.id))).toMatchObject({
      valid: true,
    });
    expect(await verdictOn(server, saved)).toMatchObject({
      code: 'REVOKED_KEY',
      reason: expect.stringContaining('download the replay anew'),
    });
    expect(await replayOf(server, altered.id)).not.toHaveProperty('receipt');
    expect(await mismatches()).toEqual([{ id: altered.id, note: 'RESULT_MISMATCH' }]);
  });
});

describe.each([
  ['on the same machine', { HOME: home }],
  ['by the setting', { CHAOSFORGE_REVOKED_KEYS: ` ${leaked.toUpperCase()},` }],
])('a backup from before that revocation, restored %s,', (_, env) => {
  const server = useServer({ fill: past.restoreBackup, time: past.takenAt, worker: false });

  it('has the key revoked again, and its runs signed again', async () => {
    expect(await signedBy(server, leaked)).not.toEqual([]);

    await withWorker(server, env, () => untilNoneIsSignedBy(server, leaked));

    const { keys, revoked } = await getJson(server, '/api/keys');
    expect(keys.map(({ keyId }) => keyId)).not.toContain(leaked);
    expect(revoked).toEqual([leaked]);
  });
});

describe('the key in use', () => {
  const server = useServer({ worker: false });
  const [first, second] = ['a1', 'b2'].map((byte) => byte.repeat(32));
  const env = { CHAOSFORGE_SIGNING_KEY: first };

  it('is renewed without a restart when it is revoked, if the worker has a way to', async () => {
    async function revokeAfterARun() {
      const play = await Play.start(await server.guest());
      await play.submit([RETREAT]);
      await play.verdict();
      await server.database.query('DELETE FROM signing_keys');
      await untilNoneIsSignedBy(server, publicKeyOf(first).keyId);
      return replayOf(server, play.id);
    }

    const replay = await withWorker(server, env, revokeAfterARun, {
      renewSigningKey: () => second,
    });

    expect(replay.receipt.keyId).toBe(publicKeyOf(second).keyId);
    expect(await verdictOn(server, replay)).toMatchObject({ valid: true });
  });

  it('otherwise keeps a worker from starting, and is not trusted again', async () => {
    await expect(withWorker(server, env, async () => undefined)).rejects.toThrow(
      `CHAOSFORGE_SIGNING_KEY is the key ${publicKeyOf(first).keyId}, which is revoked`,
    );
    expect((await getJson(server, '/api/keys')).keys).toEqual([publicKeyOf(second)]);
  });
});
