import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS, later } from '@chaosforge/platform';
import { isWaitingForALock } from '@chaosforge/domain/testing';
import { eventually } from '../../src/index.js';

/* What the chaos run does to the service while it is being played on. */

const HOLD_MS = 12_000;
const RECOVERY_MS_MAX = 60_000;

const someRuns = (rig, condition, time, waitMs) =>
  eventually(async () => {
    const found = await rig.database.query(`SELECT FROM runs WHERE ${condition} LIMIT 1`, [time]);
    expect(found).not.toEqual([]);
  }, waitMs);

const playedSince = (rig, time) =>
  someRuns(rig, 'started_at > $1 AND queued_at IS NOT NULL', time, RECOVERY_MS_MAX);
const verifiedSince = (rig, time) =>
  someRuns(rig, `started_at > $1 AND status = 'VERIFIED'`, time, RECOVERY_MS_MAX);

const holding = (rig, tables, meanwhile) =>
  rig.database.transaction(async (tx) => {
    await tx.query(`LOCK ${tables}`);
    await meanwhile();
  });
const aWaiter = (rig) =>
  eventually(async () => expect(await isWaitingForALock(rig.database)).toBe(true));

const killWorkers = (rig) => Promise.all(rig.workers.map((worker) => worker.stop('SIGKILL')));
const startWorkers = (rig) => Promise.all(rig.workers.map((_, place) => rig.startWorker(place)));

export const FAULTS = {
  // With a run in hand: the lock keeps a settlement from finishing until its worker is dead.
  async 'both workers killed in mid-job'(rig) {
    await holding(rig, 'board_entries IN SHARE MODE', async () => {
      await aWaiter(rig);
      await killWorkers(rig);
    });
    await startWorkers(rig);
  },

  async 'an API killed'(rig, dice) {
    const place = dice.below(rig.apis.length);
    await rig.apis[place].process.stop('SIGKILL');
    await rig.startApi(place);
  },

  'PostgreSQL crashed': (rig) => rig.crashPostgres(),

  // With jobs in it: the workers stand still while some gather.
  async 'the queue wiped'(rig) {
    await killWorkers(rig);
    await playedSince(rig, rig.now());
    await rig.wipeQueue();
    await startWorkers(rig);
  },

  'every connection cut'(rig) {
    for (const proxy of rig.proxies) proxy.cut();
  },

  // Those in mid-transaction keep their locks, as the server does not know that they are dead.
  async 'every connection to the stores silenced'(rig) {
    const proxies = [rig.postgresProxy, rig.redisProxy].filter(Boolean);
    for (const proxy of proxies) proxy.silence();
    await verifiedSince(rig, later(rig.now(), 1_000));
    for (const proxy of proxies) proxy.dropSilent();
  },

  // For longer than five tries would wait for it.
  'the ledger locked': (rig) =>
    holding(rig, 'ledger IN SHARE MODE', async () => {
      await aWaiter(rig);
      await sleep(HOLD_MS);
    }),

  // For longer than any deadline on it. Play must go on meanwhile.
  async 'the queue frozen'(rig) {
    const meanwhile = () => Promise.all([playedSince(rig, rig.now()), sleep(HOLD_MS)]);
    if (!rig.redis) return holding(rig, 'bullmq.job', meanwhile);
    rig.redis.signal('SIGSTOP');
    await meanwhile().finally(() => rig.redis.signal('SIGCONT'));
  },

  // For longer than it takes to do every chore, and past the end of the week.
  async "a worker's clock a week ahead"(rig) {
    rig.setWorkersClock(7 * DAY_MS);
    await Promise.all([playedSince(rig, rig.now()), sleep(HOLD_MS / 2)]);
    rig.setWorkersClock(0);
  },
};
