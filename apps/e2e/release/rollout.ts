import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '@chaosforge/platform';
import { TABLES } from '@chaosforge/domain/database';
import { createTestDatabase } from '@chaosforge/embedded-db/testing';
import { WebSocket } from 'ws';
import { Cluster } from '../src/cluster/index.js';
import { chaosforge, eventually } from '../src/index.js';
import { download } from '../test/ranked-flow.js';

const linesOf = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** The life of a cluster from its first apply, in order. It is the same on either queue. */
export function itLivesThroughARollout(components) {
  const verdicts = [];
  let store, database, cluster;
  const backends = () => [...cluster.pods('api'), ...cluster.pods('worker')];
  const each = (pods, ask) => Promise.all(pods.map(ask));
  const total = async (component, sample) => {
    const pages = await each(cluster.pods(component), async (pod) =>
      (await pod.fetch('metrics', '/metrics')).text(),
    );
    const lines = pages
      .join('')
      .split('\n')
      .filter((line) => line.startsWith(`${sample} `));
    return lines.reduce((sum, line) => sum + Number(line.slice(sample.length)), 0);
  };

  async function play(runs) {
    const bot = cluster.cli(['bot', '--server', cluster.url, `--runs=${runs}`, '--json']);
    verdicts.push(...linesOf(await bot.process.result()));
  }

  beforeAll(async () => {
    store = await createTestDatabase();
    database = await connect(store.url, TABLES);
    cluster = await Cluster.unmigrated({ databaseUrl: store.url, components });
  }, 120_000);

  afterAll(async () => {
    await cluster?.stop();
    await database.destroy();
    await store.drop();
  });

  it('has images with no source and no tool, whose commands and user the manifests repeat', () => {
    expect([...cluster.images.keys()]).toHaveLength(4);
    for (const { folder } of cluster.images.values()) {
      const unwanted = [
        'typescript',
        'jest',
        'playwright-core',
        'pixi.js',
        '@chaosforge/engine/src',
      ];
      expect(unwanted.filter((name) => existsSync(join(folder, 'node_modules', name)))).toEqual([]);
    }
    for (const { container, plan } of cluster.pods().filter((pod) => pod.plan.image)) {
      const { runAsUser, runAsGroup } = plan.template.spec.securityContext;
      expect(plan.image).toMatchObject({
        entrypoint: container.command,
        user: `${runAsUser}:${runAsGroup}`,
      });
    }
  });

  it('is alive before the migration, and ready only after it', async () => {
    await each(backends(), (pod) => pod.process.prints(/"reason":"The database is not up to date/));
    expect(await each(backends(), (pod) => pod.isLive())).toEqual([true, true, true, true]);
    expect(await each(backends(), (pod) => pod.isReady())).toEqual([false, false, false, false]);
    const [api] = cluster.pods('api');
    const statuses = await each(
      ['/healthz', '/readyz', '/metrics'],
      async (path) => (await api.fetch('http', path)).status,
    );
    expect(statuses).toEqual([200, 503, 503]);

    await cluster.migrate();

    expect(await each(cluster.pods(), (pod) => pod.isLive())).not.toContain(false);
    for (const { process } of [...backends(), ...cluster.pods('web')]) {
      expect(readFileSync(`/proc/${process.pid}/status`, 'utf8')).toMatch(/^Uid:\t[1-9]/m);
    }
  }, 120_000);

  it('routes pages, their files, the API and sockets, and keeps the metrics to itself', async () => {
    await play(1);
    const [{ runId }] = verdicts;
    const page = await (await fetch(`${cluster.url}/runs/${runId}`)).text();
    const [, script] = /<script src="(.+?)"/.exec(page);
    const paths = [script, '/play', '/leaderboards', '/codex', '/readyz', '/api/keys', '/metrics'];
    const statuses = await each(paths, async (path) => (await fetch(cluster.url + path)).status);
    expect(statuses).toEqual([200, 200, 200, 200, 200, 200, 404]);
    const [{ name }] = await database.query('SELECT name FROM players');
    expect(page).toContain(name);

    const socket = new WebSocket(`${cluster.url}/graphql`, 'graphql-transport-ws');
    socket.on('open', () => socket.send('{"type":"connection_init"}'));
    expect(String(await new Promise((resolve) => socket.on('message', resolve)))).toContain(
      'connection_ack',
    );
    expect(await total('api', 'chaosforge_open_sockets')).toBe(1);
    socket.close();
    await eventually(async () => expect(await total('api', 'chaosforge_open_sockets')).toBe(0));

    expect(await total('worker', 'chaosforge_verdicts_total{status="VERIFIED"}')).toBe(1);
    expect(await total('worker', 'chaosforge_database_up')).toBe(2);
    expect(
      await total('api', 'chaosforge_pool_connections{part="api",state="idle"}'),
    ).toBeGreaterThan(0);
    expect(
      await total(
        'api',
        'chaosforge_request_duration_seconds_count{route="/api/keys",status="200"}',
      ),
    ).toBe(1);
  });

  it('drops no request and loses no run while each pod is replaced, with a new signing key', async () => {
    const old = backends();
    const unready = each(old, async (pod) => {
      await pod.process.prints(/"msg":"stopping"/);
      return [await pod.isLive(), await pod.isReady()];
    });
    cluster.manifests = await cluster.manifests.withNewSigningKey();
    let rolling = true;
    const visitor = async (visit) => {
      while (rolling) await visit();
    };

    const [statuses] = await Promise.all([
      cluster.restart().finally(() => (rolling = false)),
      visitor(() => play(4)),
      visitor(async () => {
        await (await fetch(`${cluster.url}/runs/${verdicts[0].runId}`)).text();
        await new Promise((resolve) => setTimeout(resolve, 200));
      }),
    ]);
    await play(1);

    expect(cluster.network.failures).toEqual([]);
    // Next ends with 128 plus the signal's number.
    expect(statuses).toEqual([0, 0, 0, 0, 143, 143]);
    expect(await unready).toEqual(old.map(() => [true, false]));
    expect(await database.query('SELECT id, status FROM runs ORDER BY submission')).toEqual(
      verdicts.map(({ runId }) => ({ id: runId, status: 'VERIFIED' })),
    );
    const [{ merit }] = await database.query('SELECT sum(merit_xp)::int AS merit FROM players');
    expect(merit).toBe(verdicts.reduce((sum, { result }) => sum + result.meritXp, 0));
  }, 240_000);

  it('verifies receipts from before and after the change of key', async () => {
    const files = await each([verdicts[0], verdicts.at(-1)], ({ runId }) =>
      download(`${cluster.url}/api/runs/${runId}/replay`),
    );

    expect((await chaosforge(['verify', ...files, '--server', cluster.url])).status).toBe(0);

    const keyIds = await database.query(`SELECT DISTINCT receipt ->> 'keyId' FROM runs`);
    expect(keyIds).toHaveLength(2);
  });

  it('sent its jobs through the queue that the manifests chose', async () => {
    const events = await database.query('SELECT FROM bullmq.event LIMIT 1');
    expect(events).toHaveLength(components.includes('redis') ? 0 : 1);
  });

  it('logged each run from request to verdict as JSON, with no secret and no error', async () => {
    const pods = cluster.history.filter(({ component }) => ['api', 'worker'].includes(component));
    const text = pods.map((pod) => pod.process.output).join('');
    const lines = linesOf(text);
    const requestId = expect.any(String);

    for (const { runId } of verdicts) {
      for (const step of [
        { msg: 'run started', requestId },
        { msg: 'run submitted', requestId },
        { msg: 'run verified', service: 'worker', waitedMs: expect.any(Number) },
      ]) {
        expect(lines).toContainEqual(expect.objectContaining({ runId, ...step }));
      }
    }
    expect(lines.filter(({ level }) => level === 'error')).toEqual([]);
    // Apart from ids, only a password, a key, a token or a run's secret is a word this long.
    expect(text.replaceAll(/\w{8}(-\w{4}){3}-\w{12}/g, '')).not.toMatch(/[\w-]{32}/);
  });
}
