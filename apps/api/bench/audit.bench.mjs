// What `chaosforge audit` costs on a board of ten times the rows, each with a replay of its own.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { RunTransitions } from '@chaosforge/domain/runs';
import { insertPlayer } from '@chaosforge/domain/testing';
import { report, SMALL } from '../../../scripts/bench/report.js';
import { withPostgres } from './database.mjs';
import { insertFinishedRun } from './finished-runs.mjs';
import { cpuSecondsOf, withApi, withWorker } from './servers.mjs';

const ROWS = SMALL ? 30 : 300;
const BOARDS = { BOT: ROWS, HUMAN: 10 * ROWS };
const COMMAND = new URL('../../cli/bin/chaosforge.js', import.meta.url);
const PROBE = new URL('heap-probe.mjs', import.meta.url).href;

/** Some runs win too few floors to be ranked, so it plays more until the board is full. */
async function fill(database, league, size) {
  const count = async (rows) => (await database.query(`SELECT count(*) FROM ${rows}`))[0].count;
  const bot = league === 'BOT';
  const entries = `players WHERE bot = ${bot} AND id IN (SELECT player_id FROM runs WHERE score_key IS NOT NULL)`;
  for (let lacking = size; lacking > 0; lacking = size - (await count(entries))) {
    const ids = [];
    while (ids.length < lacking) {
      ids.push((await insertFinishedRun(database, await insertPlayer(database, { bot }))).id);
    }
    await database.query('ANALYZE');
    const ending = { abandoned: false, claim: null };
    await new RunTransitions(database.manager).queue(ids, new Date(), ending);
    while ((await count(`runs WHERE status = 'QUEUED'`)) > 0) await sleep(500);
  }
}

/** The CPU is that of the command and the API together. The memory is the most that the command held. */
async function audit(api, league) {
  const before = await cpuSecondsOf(api.child);
  const child = fork(COMMAND, ['audit', '--json', '--server', api.url, '--league', league], {
    execArgv: ['--expose-gc', '--import', PROBE],
    stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
  });
  const [printed, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  const [found, usage] = printed.trim().split('\n').map(JSON.parse);
  if (status !== 0 || found.valid !== BOARDS[league]) throw new Error(`The audit gave ${printed}`);
  const seconds = usage.cpuSeconds + (await cpuSecondsOf(api.child)) - before;
  return { seconds, megabytes: usage.megabytes };
}

await withPostgres(async (database, databaseUrl) => {
  const fillAll = async () => {
    for (const [league, size] of Object.entries(BOARDS)) await fill(database, league, size);
  };
  await withWorker(databaseUrl, fillAll, { CHAOSFORGE_SWEEP_MS: '200' });
  await database.query('VACUUM ANALYZE');

  await withApi(databaseUrl, async (api) => {
    // The first only warms the API up.
    await audit(api, 'BOT');
    const [few, many] = [await audit(api, 'BOT'), await audit(api, 'HUMAN')];
    const compare = (what, figure, unit, atMost) =>
      report({
        what: `${what} of an audit of ${BOARDS.HUMAN} rows / ${BOARDS.BOT}`,
        ratio: many[figure] / few[figure],
        atMost,
        detail: `${many[figure].toFixed(1)} and ${few[figure].toFixed(1)} ${unit}`,
      });
    compare('CPU', 'seconds', 's', 12);
    compare('Live memory', 'megabytes', 'MB', 1.25);
  });
});
