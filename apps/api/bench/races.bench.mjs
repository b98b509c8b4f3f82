// The wait from the last commit of a race until all its racers have the key, idle and among many races.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { median, report, SMALL } from '../../../scripts/bench/report.js';
import { openRun, realBatches } from './client.mjs';
import { withPostgres } from './database.mjs';
import { startRace } from './racer.mjs';
import { stop, usageOf, withApi, withWorker } from './servers.mjs';

const RACERS = 16;
const OTHER_RACES = SMALL ? 4 : 100;
const ROUNDS = SMALL ? 1 : 4;
const MEGABYTES_MAX = 400;

/** Before each timing. At full size it spreads the timings over a whole floor of the other races. */
const PAUSE_MS = SMALL ? 50 : 1_000;

async function timed(task) {
  await sleep(PAUSE_MS);
  const start = performance.now();
  await task();
  return performance.now() - start;
}

/** Plays a whole race. Each shop's close, which is dearer than a blessing's, is timed beside a draw. */
async function timeRace(url, batches, seed) {
  const [racers, run, timings] = [await startRace(url, RACERS, seed), await openRun(url), []];
  const all = (task) => Promise.all(racers.map(task));
  while (racers[0].race.status === 'RACING') {
    const { phase, keys } = racers[0].race;
    const [last, ...others] = await all((racer) => racer.shop());
    for (const commit of others) await commit();
    await all((racer) => racer.until((race) => race.racers.slice(1).every((one) => one.committed)));
    const close = () => {
      const hearing = all((racer) => racer.until((race) => race.keys.length > keys.length));
      return Promise.all([last(), hearing]);
    };
    if (phase === 'SHOP') {
      const draw = await timed(() => run.advance(batches[timings.length % batches.length]));
      timings.push({ draw, close: await timed(close) });
    } else {
      await close();
    }
    await all((racer) => racer.takeKey());
  }
  for (const racer of racers) racer.close();
  return timings;
}

async function medianTimes(url, batches) {
  const timings = [];
  for (let round = 0; round < ROUNDS; round++) {
    timings.push(...(await timeRace(url, batches, `timed ${round}`)));
  }
  const [draw, close] = ['draw', 'close'].map((kind) => median(timings.map((one) => one[kind])));
  return { draw, close };
}

async function amongOtherRaces(database, url, task) {
  const load = fork(new URL('race-load.mjs', import.meta.url), [url, OTHER_RACES]);
  const failed = once(load, 'exit').then(() => {
    throw new Error('The other races stopped.');
  });
  try {
    await Promise.race([once(load, 'message'), failed]);
    const result = await Promise.race([task(), failed]);
    const [{ racing, silent }] = await database.query(
      `SELECT count(DISTINCT race_id) AS racing, count(*) FILTER (WHERE silent) AS silent
       FROM racers WHERE seated`,
    );
    if (racing < 0.9 * OTHER_RACES || silent > 0) {
      throw new Error(`Only ${racing} races were under way, with ${silent} racers silent.`);
    }
    return result;
  } finally {
    await stop(load);
  }
}

async function measure(database, api, worker) {
  const batches = realBatches('races');
  await timeRace(api.url, batches, 'warming up');
  const idle = await medianTimes(api.url, batches);
  report({
    what: `Last commit of ${RACERS} racers until all have the key / an ordinary draw`,
    ratio: idle.close / idle.draw,
    atMost: 5,
    detail: `${idle.close.toFixed(1)} and ${idle.draw.toFixed(1)} ms`,
  });

  const busy = await amongOtherRaces(database, api.url, () => medianTimes(api.url, batches));
  report({
    what: `That wait among ${OTHER_RACES} races of 8 / idle`,
    ratio: busy.close / idle.close,
    atMost: 3,
    detail: `${busy.close.toFixed(1)} and ${idle.close.toFixed(1)} ms`,
  });
  for (const [name, { child }] of Object.entries({ API: api, Worker: worker })) {
    const { peakMegabytes } = await usageOf(child);
    report({
      what: `${name} with ${OTHER_RACES} races: peak memory / ${MEGABYTES_MAX} MB`,
      ratio: peakMegabytes / MEGABYTES_MAX,
      atMost: 1,
      detail: `${Math.round(peakMegabytes)} MB`,
    });
  }
}

await withPostgres((database, url) =>
  withApi(url, (api) => withWorker(url, (worker) => measure(database, api, worker))),
);
