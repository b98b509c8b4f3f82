import { randomUUID } from 'node:crypto';
import { Credential, lockPlayer, Player } from '@chaosforge/domain/players';
import { DAY_MS, later, metrics } from '@chaosforge/platform';
import { Run } from '@chaosforge/domain/runs';
import {
  eventually,
  insertPlayer,
  insertRankedRun,
  isWaitingForALock,
} from '@chaosforge/domain/testing';
import { describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { startWorker } from '../src/index.js';
import { clock, config, database, platform, queue, read, usePlatform } from './harness.js';
import { findReplay, retreatAfter } from './runs.js';

const daysAgo = (days) => later(clock.now(), -days * DAY_MS);
const replay = retreatAfter(
  findReplay(({ floorReached }) => floorReached > 2),
  1,
);

usePlatform();

const statusOf = async (id) => (await read(id)).status;
const valueOf = async (metric, labels = {}) =>
  (await metric.get()).values.find(
    (value) => String(Object.values(value.labels)) === String(Object.values(labels)),
  )?.value;

it('deletes guests who have been away for 30 days with nothing to lose, and nobody else', async () => {
  const add = async (name, { seenDaysAgo, ...player } = {}) => {
    const playerId = await insertPlayer(database, { name, createdAt: daysAgo(90), ...player });
    if (seenDaysAgo) {
      const [id, lastUsedAt] = [randomUUID(), daysAgo(seenDaysAgo)];
      const device = { id, playerId, kind: 'DEVICE', tokenHash: id, label: '', lastUsedAt };
      await database.manager.insert(Credential, { ...device, createdAt: lastUsedAt });
    }
    return playerId;
  };
  const withRun = async (name, status) => {
    const id = await queue(replay, { at: daysAgo(60), playerId: await add(name) });
    await database.manager.update(Run, id, { status });
  };
  await add('away', { seenDaysAgo: 31 });
  await add('signed out');
  await withRun('rejected', 'REJECTED');
  await add('banned', { bannedAt: daysAgo(60) });
  await withRun('failed', 'FAILED');
  await add('new', { createdAt: daysAgo(29) });
  await insertRankedRun(database, { playerId: await add('ranked'), at: daysAgo(60) });
  await add('registered', { passwordHash: 'hash' });
  await add('seen', { seenDaysAgo: 29 });

  await (await startWorker(config, { clock })).close();

  const left = await database.manager.find(Player, { order: { name: 'ASC' } });
  expect(left.map(({ name }) => name).join()).toBe('banned,failed,new,ranked,registered,seen');
});

it('reports the database as down while the backlog cannot be read', async () => {
  await database.query('ALTER TABLE runs RENAME TO hidden_runs');
  await platform.health.measure();
  await database.query('ALTER TABLE hidden_runs RENAME TO runs');
  expect(await valueOf(metrics.databaseUp)).toBe(0);

  await platform.health.measure();
  expect(await valueOf(metrics.databaseUp)).toBe(1);
});

it('measures the backlog, then each verdict and its wait, and keeps no spent job', async () => {
  const waiting = (ms) => ({ at: later(clock.now(), -ms) });
  const ids = [
    await queue(replay, waiting(7_000)),
    await queue({ ...replay, actions: [] }, waiting(2_000)),
  ];
  await platform.health.measure();
  expect(await valueOf(metrics.queuedRuns)).toBe(2);
  expect(await valueOf(metrics.oldestQueuedRunAge)).toBe(7);

  const worker = await startWorker(config, { clock });
  await eventually(async () => !(await Promise.all(ids.map(statusOf))).includes('QUEUED'));
  await eventually(async () => (await database.query('TABLE bullmq.job')).length === 0);
  await worker.close();

  await platform.health.measure();
  expect(await valueOf(metrics.queuedRuns)).toBe(0);
  expect(await valueOf(metrics.verdicts, { status: 'VERIFIED' })).toBe(1);
  expect(await valueOf(metrics.rejections, { code: 'UNFINISHED' })).toBe(1);
  expect((await metrics.timeToVerdict.get()).values).toContainEqual(
    expect.objectContaining({ metricName: 'chaosforge_time_to_verdict_seconds_sum', value: 9 }),
  );
});

describeOnPostgres('a worker that is told to stop', () => {
  it('is unready at once, and ends only when the run in hand has its verdict', async () => {
    const playerId = await insertPlayer(database);
    const id = await queue(replay, { playerId });
    let closing;

    await database.transaction(async (tx) => {
      await lockPlayer(tx, playerId);
      const worker = await startWorker(config, { clock });
      await eventually(() => isWaitingForALock(database));
      expect(await worker.health.problem()).toBeUndefined();
      closing = worker.close();
      expect(await worker.health.problem()).toBe('The server is stopping.');
      expect(await statusOf(id)).toBe('QUEUED');
    });

    await closing;
    expect(await statusOf(id)).toBe('VERIFIED');
  });
});
