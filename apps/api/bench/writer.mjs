// Moves random entries of a board at a steady rate, and folds their deltas as a worker does.

import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '@chaosforge/platform';
import { FOLD_INTERVAL_MS, foldDeltas } from '@chaosforge/domain/boards';
import { TABLES } from '@chaosforge/domain/database';
import { idOf, keyOf, SCORES } from './fill.mjs';

const WRITES_A_SECOND = 500;

const database = await connect(process.argv[2], TABLES, { poolSize: 3 });
const board = JSON.parse(process.argv[3]);
const start = performance.now();
const seconds = () => (performance.now() - start) / 1_000;
let writes = 0;

async function write() {
  for (;;) {
    while (writes > seconds() * WRITES_A_SECOND) await sleep(1);
    const score = SCORES.lowest + randomInt(SCORES.span);
    await database.query(
      'UPDATE board_entries SET sort_key = $3 WHERE board_id = $1 AND player_id = $2',
      [
        board.id,
        idOf(board.chapter, randomInt(1, board.size)),
        keyOf(score, randomInt(2_000, 4_000), board.size + ++writes),
      ],
    );
  }
}

async function fold() {
  for (;;) {
    await foldDeltas(database);
    await sleep(FOLD_INTERVAL_MS);
  }
}

process.on('message', () => process.send(writes / seconds()));
process.on('disconnect', () => process.exit());
process.send('writing');
await Promise.all([write(), write(), fold()]);
