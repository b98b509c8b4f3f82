// The memory of an API and a worker through ten minutes of play, and what each run costs.

import { setTimeout as sleep } from 'node:timers/promises';
import { request } from '@chaosforge/client';
import { median, report, SMALL } from '../../../scripts/bench/report.js';
import { openSocket, playRun, subscribe } from './client.mjs';
import { postgresCpuSeconds, withPostgres } from './database.mjs';
import { usageOf, withApi, withWorker } from './servers.mjs';

const SOAK_MS = SMALL ? 30_000 : 600_000;
const SAMPLES = 120;
const LANES = 4;
const MEGABYTES_MAX = 400;

const FEED = 'subscription ($id: ID!) { runFeed(id: $id) { from actions keys status } }';
const BOARD = `{ leaderboard(chapter: 1, league: BOT) {
  total entries(first: 50) { nodes { rank player { name } run { result { score } } } }
} }`;

/** A new player plays while a spectator watches, who then opens the board and the replay. */
async function visit(url, seed) {
  const socket = await openSocket(url);
  let watching;
  const watch = async (id) => {
    for await (const { status } of subscribe(socket, FEED, { id })) {
      if (status === 'VERIFIED') return id;
    }
    throw new Error(`Run ${id} was not verified.`);
  };
  await playRun(url, seed, (id) => void (watching = watch(id)));
  const id = await watching;
  socket.close();
  await request(BOARD, {}, { origin: url });
  const replay = await fetch(`${url}/api/runs/${id}/replay`);
  if (!(await replay.json()).receipt) throw new Error(`Run ${id} has no replay.`);
}

function reportMemory(name, samples) {
  const { peakMegabytes } = samples.at(-1);
  report({
    what: `${name}: peak memory / ${MEGABYTES_MAX} MB`,
    ratio: peakMegabytes / MEGABYTES_MAX,
    atMost: 1,
    detail: `${Math.round(peakMegabytes)} MB`,
  });
  const thirds = [0, 1, 2].map((third) => {
    const part = samples.slice((third * SAMPLES) / 3, ((third + 1) * SAMPLES) / 3);
    return median(part.map(({ megabytes }) => megabytes));
  });
  report({
    what: `${name}: memory in the last third / the middle third`,
    ratio: thirds[2] / thirds[1],
    atMost: 1.05,
    detail: `${thirds.map(Math.round).join(', ')} MB`,
  });
}

async function soak(database, api, worker) {
  const totals = async () => {
    const [row] = await database.query(
      `SELECT count(*) AS runs, pg_current_wal_lsn() - '0/0' AS "walBytes",
         (SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables
          WHERE schemaname = 'public') AS bytes
       FROM runs`,
    );
    return { ...row, postgres: await postgresCpuSeconds(database) };
  };
  const [apiSamples, workerSamples, databaseSamples] = [[], [], []];
  const sample = async () => {
    while (apiSamples.length < SAMPLES) {
      await sleep(SOAK_MS / SAMPLES);
      apiSamples.push(await usageOf(api.child));
      workerSamples.push(await usageOf(worker.child));
      databaseSamples.push(await totals());
    }
  };
  let visits = 0;
  const lane = async () => {
    while (apiSamples.length < SAMPLES) await visit(api.url, String(visits++));
  };
  await Promise.all([sample(), ...Array.from({ length: LANES }, lane)]);
  reportMemory('API', apiSamples);
  reportMemory('Worker', workerSamples);

  const onceWarm = (samples, field) => samples.at(-1)[field] - samples[SAMPLES / 3][field];
  const each = (samples, field, scale) =>
    ((onceWarm(samples, field) * scale) / onceWarm(databaseSamples, 'runs')).toFixed(1);
  console.error(
    `${visits} visits. Each takes ${each(apiSamples, 'cpuSeconds', 1e3)} ms of the API's CPU,`,
    `${each(workerSamples, 'cpuSeconds', 1e3)} of the worker's and ${each(databaseSamples, 'postgres', 1e3)} of PostgreSQL's,`,
    `${each(databaseSamples, 'bytes', 1e-3)} kB of tables and ${each(databaseSamples, 'walBytes', 1e-3)} kB of write-ahead log.`,
  );
}

await withPostgres(
  (database, url) =>
    withApi(url, (api) => withWorker(url, (worker) => soak(database, api, worker))),
  { durable: true },
);
