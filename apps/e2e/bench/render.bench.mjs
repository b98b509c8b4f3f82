// The CPU that the site, the API and PostgreSQL spend on a page, beside a page with only the layout.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { RankStore } from '@chaosforge/domain/boards';
import { median, report, SMALL } from '../../../scripts/bench/report.js';
import { postgresCpuSeconds, withPostgres } from '../../api/bench/database.mjs';
import { fillBoard, flesh } from '../../api/bench/fill.mjs';
import { cpuSecondsOf, PROBE, stop, withApi, withWorker } from '../../api/bench/servers.mjs';
import { gapsOnHomePage, makeBusy } from './busy-site.mjs';

const ROWS = 25;
const WARM_UP_ROUNDS = SMALL ? 2 : 4;
const ROUNDS = SMALL ? 3 : 7;
const PAGES_A_ROUND = SMALL ? 50 : 120;
const CONNECTIONS = 4;
const DEADLINE_MS = 60_000;

const agent = new Agent({ keepAlive: true });

await withPostgres(async (database, databaseUrl) => {
  const board = await fillBoard(database, { chapter: 1 });
  await withApi(databaseUrl, async (api) => {
    let runIds;
    await withWorker(databaseUrl, async () => (runIds = await makeBusy(api.url)));
    // Nobody plays on in the live races, which would otherwise end before the benchmark does.
    await database.query(`UPDATE races SET deadline = deadline + interval '1 hour'`);
    const runId = await fillRows(database, board, runIds);
    // Each page, with what its HTML must hold and how often.
    const pages = [
      { name: 'Empty', path: '/empty', shows: /<main[^>]*>(<!--.*?-->)*<\/main>/g, count: 1 },
      { name: 'Home', path: '/', shows: /href="\/players\//g, count: 5 },
      { name: 'Board', path: '/leaderboards', shows: /<th scope="row"/g, count: ROWS },
      { name: 'Run', path: `/runs/${runId}`, shows: /<bdi>Benchmark/g, count: 1 },
    ];
    await withSite(api.url, async (site) => {
      const meters = {
        site: () => cpuSecondsOf(site.child),
        API: () => cpuSecondsOf(api.child),
        PostgreSQL: async () => (await postgresCpuSeconds(database)) || 0,
      };
      const rounds = [];
      while (rounds.length < WARM_UP_ROUNDS + ROUNDS) {
        const costs = [];
        for (const page of pages) costs.push(await costOf(site.url + page.path, meters));
        rounds.push(costs);
      }
      await checkFull(site, api, pages);
      reportOn(pages, rounds.slice(WARM_UP_ROUNDS));
    });
  });
});

/** Gives the first page's entries the result of a real run, and cosmetics. Returns that run's id. */
async function fillRows(database, board, runIds) {
  const { entries } = await new RankStore(database).pageFromRank(board.id, 1, ROWS);
  await flesh(database, board, entries);
  const ids = entries.map(({ playerId }) => playerId);
  const [{ id }] = await database.query(
    `SELECT id FROM runs WHERE id = ANY ($1) AND status = 'VERIFIED' ORDER BY score_key LIMIT 1`,
    [runIds],
  );
  await database.query(
    `UPDATE runs SET result = model.result
     FROM runs model WHERE model.id = $2 AND runs.id = ANY ($1)`,
    [ids, id],
  );
  const looks = { member: 'blossom_member', frame: 'blossom_frame' };
  await database.query('UPDATE players SET looks = $2 WHERE id = ANY ($1)', [ids, looks]);
  return id;
}

/** Runs a task beside the built site, started as its image starts it. */
async function withSite(apiUrl, task) {
  const folder = fileURLToPath(new URL('../../web/', import.meta.url));
  const next = createRequire(folder).resolve('next/dist/bin/next');
  const child = fork(next, ['start', folder, '--port', '0', '--hostname', '127.0.0.1'], {
    execArgv: [...process.execArgv, ...PROBE],
    env: { NODE_ENV: 'production', CHAOSFORGE_API_URL: apiUrl },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  try {
    for (let said = ''; ;) {
      said += await once(child.stdout, 'data', { signal: AbortSignal.timeout(DEADLINE_MS) });
      const url = /(http:\/\/127\.0\.0\.1:\d+)[^]*Ready/.exec(said)?.[1];
      if (url) return await task({ child, url });
    }
  } finally {
    agent.destroy();
    await stop(child);
  }
}

/** Asks for a page as a browser does, so that compressing it counts too. */
async function load(url) {
  const headers = { 'accept-encoding': 'gzip', 'accept-language': 'en-US,en;q=0.9' };
  const signal = AbortSignal.timeout(DEADLINE_MS);
  const [response] = await once(get(url, { agent, headers, signal }), 'response');
  if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}.`);
  let bytes = 0;
  for await (const chunk of response) bytes += chunk.length;
  return bytes;
}

/** The milliseconds that each meter moves for one page, and the page's size. */
async function costOf(url, meters) {
  const read = () => Promise.all(Object.values(meters).map((meter) => meter()));
  const before = await read();
  let [left, bytes] = [PAGES_A_ROUND, 0];
  await Promise.all(
    Array.from({ length: CONNECTIONS }, async () => {
      while (left-- > 0) bytes = await load(url);
    }),
  );
  const ms = (await read()).map((after, at) => ((after - before[at]) * 1_000) / PAGES_A_ROUND);
  const parts = Object.fromEntries(Object.keys(meters).map((name, at) => [name, ms[at]]));
  return { parts, total: ms.reduce((sum, part) => sum + part), bytes };
}

/** A page whose read has failed is sent without its data, and would be cheap for that reason. */
async function checkFull(site, api, pages) {
  const gaps = await gapsOnHomePage(api.url);
  if (gaps.length > 0) throw new Error(`The home page has no ${gaps.join(', ')}.`);
  for (const { path, shows, count } of pages) {
    const found = (await (await fetch(site.url + path)).text()).match(shows)?.length ?? 0;
    if (found < count) throw new Error(`${path} has ${found} of ${shows}, and not ${count}.`);
  }
}

function reportOn(pages, rounds) {
  const typical = (at, figure) => median(rounds.map((costs) => figure(costs[at], costs[0])));
  function detailOf(at) {
    const parts = Object.keys(rounds[0][at].parts).map(
      (name) => `${name} ${typical(at, ({ parts }) => parts[name]).toFixed(2)} ms`,
    );
    return `${parts.join(', ')}, ${typical(at, ({ bytes }) => bytes)} bytes gzipped`;
  }
  console.error(`The empty page: ${detailOf(0)}`);
  for (let at = 1; at < pages.length; at++) {
    const ratio = typical(at, (page, empty) => page.total / empty.total);
    const what = `${pages[at].name} page’s CPU / an empty page’s`;
    report({ what, ratio, atMost: 3, detail: detailOf(at) });
  }
}
