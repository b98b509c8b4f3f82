import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { createTestDatabase, describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { BIN, chaosforge, Program, scratchFolder, serve } from '../src/index.js';

const START = 'mutation { startRun(mode: ARENA, chapter: 1) { run { id } } }';
const REROLL = `mutation ($id: ID!, $from: Int!) {
  advanceRun(runId: $id, from: $from, actions: [{ type: "reroll" }]) { key }
}`;
const RUN = 'query ($id: ID!) { run(id: $id) { status keys } }';

/** Relays to a database. `cut` is asked about each chunk, and true closes the connection first. */
async function relayTo(url) {
  const { hostname, port } = new URL(url);
  const relay = { cut: () => false };
  const server = createServer((near) => {
    const far = connect(Number(port), hostname);
    const seen = { sent: '', answered: '' };
    for (const [from, to, way] of [
      [near, far, 'sent'],
      [far, near, 'answered'],
    ]) {
      from.on('error', () => undefined).on('close', () => to.destroy());
      from.on('data', (chunk) => {
        seen[way] += chunk.toString('latin1');
        if (relay.cut(seen)) from.destroy();
        else to.write(chunk);
      });
    }
  }).listen(0, '127.0.0.1');
  await once(server.unref(), 'listening');
  relay.url = Object.assign(new URL(url), { port: server.address().port }).href;
  return relay;
}

// Each test starts where the one before it ended.
describeOnPostgres('a move', () => {
  const data = scratchFolder();
  let store, relay, site, token, id, keys;

  const move = (env = { DATABASE_URL: relay.url }, ...more) =>
    chaosforge(['move', '--data', data, '--json', ...more], env);
  const refusal = (cause) => ({ status: 2, stderr: expect.stringMatching(cause) });
  const runOn = async (served) => (await served.graphql(RUN, { id })).run;
  const runIn = async (options) => {
    const served = await serve(options);
    return runOn(served).finally(served.stop);
  };

  async function killMoveWhen(isTime) {
    const program = new Program(BIN, ['move', '--data', data], { DATABASE_URL: relay.url });
    relay.cut = (seen) => isTime(seen) && (program.signal('SIGKILL'), true);
    expect(await program.ended).toBeNull();
    relay.cut = () => false;
  }

  beforeAll(async () => {
    store = await createTestDatabase();
    relay = await relayTo(store.url);
    site = await serve({ data, env: { CHAOSFORGE_DB_ENGINE: 'pglite' } });
    ({ token } = (await site.graphql('mutation { createGuest { token } }')).createGuest);
    ({ id } = (await site.graphql(START, {}, token)).startRun.run);
    await site.graphql(REROLL, { id, from: 0 }, token);
    ({ keys } = await runOn(site));
  });
  afterAll(() => store.drop());

  it('needs a target, and a server that has stopped', async () => {
    expect(await move({})).toMatchObject(refusal(/Say where to/));
    expect(await move()).toMatchObject(refusal(/is in use by process/));
    await site.stop();
  });

  it('that is killed while it copies leaves the source as it was', async () => {
    await killMoveWhen(({ sent }) => sent.includes('INSERT INTO runs'));
    expect(await runIn({ data })).toEqual({ status: 'PLAYING', keys });
  });

  it('that is killed just before it commits can go on only to the same place', async () => {
    await killMoveWhen(({ sent }) => /INSERT INTO moves[^]*COMMIT/.test(sent));
    await expect(serve({ data })).rejects.toThrow('was cut off: run it again');
    expect(await move({}, '--to', scratchFolder())).toMatchObject(refusal(/was cut off/));
  });

  it('that is killed just after it commits is finished by running it again', async () => {
    await killMoveWhen(
      ({ sent, answered }) => sent.includes('INSERT INTO moves') && answered.includes('COMMIT\0'),
    );

    const moved = await move();

    expect(moved).toMatchObject({ status: 0, lines: [{ openRuns: 1 }] });
    expect(moved.stdout + readFileSync(join(data, 'moved'))).not.toContain(
      new URL(store.url).password,
    );
    expect(readdirSync(data).filter((name) => name.includes('cfbackup'))).toEqual([]);
  });

  it('lets the open run go on at the target, with the same draws', async () => {
    site = await serve({ data, env: { DATABASE_URL: store.url } });
    const { key } = (await site.graphql(REROLL, { id, from: 1 }, token)).advanceRun;
    expect(await runOn(site)).toEqual({ status: 'PLAYING', keys: [...keys, key] });
    await site.stop();
  });

  it('leaves a source that never hands out those draws again', async () => {
    await expect(serve({ data })).rejects.toThrow('has moved to postgres://127.0.0.1');
    const revival = await chaosforge(['void-open-runs', '--data', data, '--json']);
    expect(revival.lines).toEqual([{ voidedRuns: 0 }]);

    site = await serve({ data });
    expect(await runOn(site)).toMatchObject({ status: 'REJECTED' });
    ({ id } = (await site.graphql(START, {}, token)).startRun.run);
    await site.stop();
  });

  it('overwrites nothing, and takes the signing key along to a folder of another engine', async () => {
    expect(await move()).toMatchObject(refusal(/already has tables/));
    const to = scratchFolder();

    const moved = await move({ CHAOSFORGE_DB_ENGINE: 'postgres' }, '--to', to);

    expect(moved.lines).toEqual([{ target: to, openRuns: 1 }]);
    expect(readdirSync(to)).toContain('postgres');
    expect(await runIn({ data: to })).toMatchObject({ status: 'PLAYING' });
    const [before, after] = [data, to].map((folder) => readFileSync(join(folder, 'signing-key')));
    expect(after).toEqual(before);
  });
});
