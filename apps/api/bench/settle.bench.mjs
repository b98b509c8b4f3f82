// How fast a worker gives verdicts, busy and idle, beside BullMQ jobs that do nothing.

import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, request, RunApi } from '@chaosforge/client';
import { WatchRun } from '@chaosforge/client/runs';
import { TABLES } from '@chaosforge/domain/database';
import { RunTransitions } from '@chaosforge/domain/runs';
import { openPlatform } from '@chaosforge/platform';
import { eventually, insertPlayer, testConfig } from '@chaosforge/domain/testing';
import { createPostgresBackend, Queue, QueueEvents } from 'bullmq';
import { median, report, SMALL } from '../../../scripts/bench/report.js';
import { openSocket, subscribe } from './client.mjs';
import { postgresCpuSeconds, withPostgres } from './database.mjs';
import { fillBoard } from './fill.mjs';
import { insertFinishedRun, insertRunToSubmit } from './finished-runs.mjs';
import { cpuSecondsOf, withApi, withBaseline, withWorker } from './servers.mjs';

const ROUNDS = SMALL ? 2 : 5;
const RUNS_A_ROUND = 400;
const NO_OPS_A_ROUND = 8 * RUNS_A_ROUND;
const IDLE_SAMPLES = SMALL ? 40 : 200;
const IDLE_MS = 30;
const REST_MS = SMALL ? 5_000 : 10_000;

async function millisecondsOf(task) {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

/** The first of the rounds only warms up. Gives the median of each figure of the others. */
async function mediansOf(count, round) {
  const rounds = [];
  while (rounds.length <= count) rounds.push(await round());
  const names = Object.keys(rounds.shift());
  return Object.fromEntries(names.map((name) => [name, median(rounds.map((one) => one[name]))]));
}

/** The CPU of the worker and of PostgreSQL during a task, and the log written, for each of `count`. */
async function costOf({ database, worker }, count, task) {
  const read = async () => [
    (await cpuSecondsOf(worker.child)) * 1_000,
    (await postgresCpuSeconds(database)) * 1_000,
    (await database.query(`SELECT (pg_current_wal_insert_lsn() - '0/0')::bigint AS at`))[0].at,
  ];
  const before = await read();
  const tookMs = await millisecondsOf(task);
  const [workerMs, postgresMs, logBytes] = (await read()).map(
    (after, index) => (after - before[index]) / count,
  );
  return { tookMs, workerMs, postgresMs, logBytes };
}

const inWords = ({ workerMs, postgresMs, logBytes }) =>
  `${workerMs.toFixed(1)} ms of the worker's CPU, ${postgresMs.toFixed(1)} of PostgreSQL's and ${(logBytes / 1_000).toFixed(1)} kB of its log`;

/** Each run is a new player's first, so it makes an entry on every board that it can. */
async function measureBusy(parts) {
  const { database, runQueue, noOps } = parts;
  const isEmpty = async (rows) =>
    (await database.query(`SELECT FROM ${rows} LIMIT 1`)).length === 0;

  const busy = await mediansOf(ROUNDS, async () => {
    const ids = [];
    while (ids.length < RUNS_A_ROUND) {
      ids.push((await insertFinishedRun(database, await insertPlayer(database))).id);
    }
    await database.query('VACUUM ANALYZE');
    const { tookMs: runsMs, ...cost } = await costOf(parts, RUNS_A_ROUND, async () => {
      await new RunTransitions(database.manager).queue(ids, new Date(), {
        abandoned: false,
        claim: null,
      });
      runQueue.add(ids);
      await eventually(() => isEmpty(`runs WHERE status = 'QUEUED'`));
    });
    // The runs' jobs must not be counted against those that do nothing.
    await eventually(() => isEmpty('bullmq.job'));
    const noOpsMs = await millisecondsOf(async () => {
      await noOps.addBulk(Array.from({ length: NO_OPS_A_ROUND }, () => ({ name: 'nothing' })));
      await eventually(() => isEmpty('bullmq.job'));
    });
    const [runs, jobs] = [(RUNS_A_ROUND * 1_000) / runsMs, (NO_OPS_A_ROUND * 1_000) / noOpsMs];
    return { ratio: runs / jobs, runs, jobs, ...cost };
  });
  if (!(await isEmpty(`runs WHERE status <> 'VERIFIED'`))) throw new Error('A run was refused.');
  report({
    what: 'Runs verified and settled / no-op jobs, a second',
    ratio: busy.ratio,
    atLeast: 0.2,
    detail: `${Math.round(busy.runs)} and ${Math.round(busy.jobs)}; a run takes ${inWords(busy)}`,
  });
}

/** From sending `submitRun` to hearing the verdict on a socket, and the worker's share of that. */
async function timeVerdict({ database, worker }, url) {
  const signUp = 'mutation { createGuest { token player { id } } }';
  const { token, player } = (await request(signUp, {}, { origin: url })).createGuest;
  const { id, from, unsent } = await insertRunToSubmit(database, player.id);
  const socket = await openSocket(url);
  const updates = subscribe(socket, WatchRun, { id });
  await updates.next();
  await sleep(IDLE_MS);

  const judged = once(worker.log, 'runs judged');
  const api = new RunApi(connect({ origin: url, token }));
  const verdictMs = await millisecondsOf(async () => {
    await api.submit(id, from, unsent);
    for await (const { status } of updates) if (status === 'VERIFIED') return;
    throw new Error(`Run ${id} was not verified.`);
  });
  socket.close();
  return { verdictMs, workMs: (await judged)[0].tookMs };
}

async function measureIdle(parts, url, events, atRest) {
  const { verdictMs, workMs, tripMs } = await mediansOf(IDLE_SAMPLES, async () => {
    const verdict = await timeVerdict(parts, url);
    await sleep(IDLE_MS);
    const trip = () => Promise.all([once(events, 'completed'), parts.noOps.add('nothing')]);
    return { ...verdict, tripMs: await millisecondsOf(trip) };
  });
  report({
    what: 'Submission to verdict / three no-op round trips and the work',
    ratio: verdictMs / (3 * tripMs + workMs),
    atMost: 1,
    detail: `${verdictMs.toFixed(1)} ms; a round trip takes ${tripMs.toFixed(1)} and the work ${workMs.toFixed(1)}; a second at rest takes ${inWords(atRest)}`,
  });
}

await withPostgres(
  async (database, databaseUrl) => {
    await fillBoard(database, { chapter: 1 });
    const config = testConfig(databaseUrl);
    const connection = { connectionString: databaseUrl, max: 3 };
    const defaultJobOptions = { removeOnComplete: true };
    const platform = await openPlatform(config, 'bench', TABLES);
    const noOps = new Queue('no-op', { connection, defaultJobOptions }, createPostgresBackend);
    const bare = { queue: noOps.name, connection, concurrency: config.workerConcurrency };

    const measure = async (worker) => {
      const parts = { database, runQueue: platform.queue, worker, noOps };
      await measureBusy(parts);
      const atRest = await costOf(parts, REST_MS / 1_000, () => sleep(REST_MS));
      const events = new QueueEvents(noOps.name, { connection }, createPostgresBackend);
      await withApi(databaseUrl, ({ url }) => measureIdle(parts, url, events, atRest));
      await events.close();
    };
    await withBaseline('bare-worker.mjs', bare, () =>
      withWorker(databaseUrl, measure, { CHAOSFORGE_LOG_LEVEL: 'debug' }),
    );
    await Promise.all([platform.close(), noOps.close()]);
  },
  { durable: true },
);
