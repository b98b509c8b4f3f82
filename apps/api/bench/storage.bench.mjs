// What PostgreSQL keeps of the ticket and log of a clear that was played and settled for real.

import { eventually, testConfig } from '@chaosforge/domain/testing';
import { startWorker } from '@chaosforge/worker';
import { report, SMALL } from '../../../scripts/bench/report.js';
import { playRun } from './client.mjs';
import { withPostgres } from './database.mjs';
import { withApi } from './servers.mjs';

const CLEARS = SMALL ? 5 : 100;

await withPostgres((database, databaseUrl) =>
  withApi(databaseUrl, async ({ url }) => {
    for (let [seed, clears] = [0, 0]; clears < CLEARS; seed++) {
      if ((await playRun(url, String(seed))).ending === 'victory') clears++;
    }
    const measure = async (bytes, condition) => {
      const [row] = await database.query(
        `SELECT count(*) AS runs, sum(${bytes}) AS bytes, sum(action_count) AS actions
         FROM runs WHERE ${condition}`,
      );
      return { ...row, perAction: row.bytes / row.actions };
    };
    const open = await measure('pg_column_size(ticket) + pg_column_size(actions)', 'true');

    const worker = await startWorker(testConfig(databaseUrl));
    const packed = await eventually(async () => {
      const settled = await measure(
        'pg_column_size(packed) + pg_column_size(lineup)',
        `(result->'cleared')::boolean AND ticket IS NULL AND actions IS NULL`,
      );
      return settled.runs === CLEARS && settled;
    }).finally(() => worker.close());

    report({
      what: 'Bytes of ticket and log / actions',
      ratio: packed.perAction,
      atMost: 12,
      detail: `${Math.round(packed.bytes / CLEARS)} bytes and ${Math.round(packed.actions / CLEARS)} actions a clear; ${open.perAction.toFixed(1)} an action before settlement`,
    });
  }),
);
