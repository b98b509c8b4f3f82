// How fast the boards are, as ratios within this run. docs/boards.md gives the method.
// Usage: node apps/api/bench/boards.mjs [--ten-million]

import { parseArgs } from 'node:util';
import { connect, migrate } from '@chaosforge/backend';
import { startScratchDatabase } from '@chaosforge/embedded-db';
import { fillBoard } from './fill.mjs';
import { measurePages } from './pages.mjs';
import { measureRanks } from './ranks.mjs';

const { values } = parseArgs({ options: { 'ten-million': { type: 'boolean' } } });

const store = await startScratchDatabase('postgres');
try {
  await migrate(store.url);
  const database = await connect(store.url, { poolSize: 2 });
  try {
    const million = await fillBoard(database, { chapter: 1, size: 1e6 });
    const tied = await fillBoard(database, { chapter: 2, size: 1e6, tied: 1e5 });
    const huge = values['ten-million'] && (await fillBoard(database, { chapter: 3, size: 1e7 }));
    report([
      ...(await measurePages(store.url, database, million)),
      ...(await measureRanks(store.url, database, { million, tied, huge })),
    ]);
  } finally {
    await database.destroy();
  }
} finally {
  await store.stop();
}

function report(results) {
  for (const { measure, ratio, atLeast, atMost, detail } of results) {
    const met = ratio >= (atLeast ?? 0) && ratio <= (atMost ?? Infinity);
    const target = atLeast ? `at least ${atLeast}` : `at most ${atMost}`;
    console.log(`${met ? 'met   ' : 'MISSED'} ${measure}: ${ratio.toPrecision(3)} (${target})`);
    console.log(`       ${detail}`);
  }
}
