// An exact rank beside count(*) over the same index, and on a board ten times the size.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { RankStore } from '@chaosforge/domain/boards';
import pg from 'pg';
import { median, report, SMALL } from '../../../scripts/bench/report.js';
import { withPostgres } from './database.mjs';
import { fillBoard } from './fill.mjs';
import { stop } from './servers.mjs';

const MILLION = SMALL ? 20_000 : 1_000_000;
const ROUNDS = 40;
const RANKS_A_ROUND = 50;

const RANK = 'SELECT entries_before($1, $2) AS before';
const COUNT =
  'SELECT count(*)::int AS before FROM board_entries WHERE board_id = $1 AND sort_key < $2';

await withPostgres(async (database, url) =>
  measureRanks(url, database, {
    million: await fillBoard(database, { chapter: 1, size: MILLION }),
    tied: await fillBoard(database, { chapter: 2, size: MILLION, tied: MILLION / 10 }),
    huge: await fillBoard(database, { chapter: 3, size: MILLION * 10 }),
  }),
);

async function measureRanks(url, database, { million, tied, huge }) {
  const client = new pg.Client({ connectionString: url, options: '-c enable_seqscan=off' });
  await client.connect();

  const probe = (statement, board, keys, timesARound) => async (round) => {
    const times = [];
    for (let turn = 0; turn < timesARound; turn++) {
      const { sortKey, rank } = keys[round * RANKS_A_ROUND + turn];
      const start = performance.now();
      const { rows } = await client.query(statement, [board.id, sortKey]);
      times.push(performance.now() - start);
      if (!board.changing && rows[0].before + 1 !== rank) throw new Error(`Rank ${rank} is wrong`);
    }
    return times;
  };

  const besideCount = async (measure, board, keys, note = () => '') => {
    const [rankMs, countMs] = await interleave(
      probe(RANK, board, keys, RANKS_A_ROUND),
      probe(COUNT, board, keys, 1),
    );
    const detail = `rank ${rankMs.toFixed(3)} ms, count(*) ${countMs.toFixed(1)} ms${await note()}`;
    report({ what: `count(*) / rank, ${measure}`, ratio: countMs / rankMs, atLeast: 100, detail });
  };

  try {
    console.error('Measuring ranks…');
    const keys = await keysNearTheMiddle(database, million);
    await besideCount('a million', million, keys);
    await besideCount('among 100,000 ties', tied, await keysNearTheMiddle(database, tied));

    const [hugeMs, millionMs] = await interleave(
      probe(RANK, huge, await keysNearTheMiddle(database, huge), RANKS_A_ROUND),
      probe(RANK, million, keys, RANKS_A_ROUND),
    );
    report({
      what: 'Rank at ten million / at one million',
      ratio: hugeMs / millionMs,
      atMost: 3,
      detail: `${hugeMs.toFixed(3)} ms and ${millionMs.toFixed(3)} ms`,
    });

    const writer = fork(new URL('writer.mjs', import.meta.url), [url, JSON.stringify(million)]);
    try {
      await once(writer, 'message');
      await sleep(3_000);
      await besideCount('under writes', { ...million, changing: true }, keys, async () => {
        writer.send('report');
        const [perSecond] = await once(writer, 'message');
        return `, ${Math.round(perSecond)} writes a second`;
      });
    } finally {
      await stop(writer);
    }
  } finally {
    await client.end();
  }
}

/** A different entry for each probe, spread over the middle 8% of the board. */
async function keysNearTheMiddle(database, { id, size }) {
  const count = ROUNDS * RANKS_A_ROUND;
  const keys = [];
  for (let index = 0; index < count; index++) {
    const rank = Math.floor(size * (0.46 + (0.08 * ((index * 617) % count)) / count));
    keys.push(...(await new RankStore(database).pageFromRank(id, rank, 1)).entries);
  }
  return keys;
}

/** Lets the probes take turns, so that a busy machine slows them alike. Gives their medians. */
async function interleave(...probes) {
  const times = probes.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, probe] of probes.entries()) times[index].push(...(await probe(round)));
  }
  return times.map(median);
}
