import { randomBytes } from 'node:crypto';
import type { RunResult } from '@chaosforge/engine';
import type { DataSource } from 'typeorm';
import { boardId, type Board } from './board.js';
import { valueIn } from './sort-key.js';

const ROWS_PER_BATCH = 1_000;

/** What a board shows of an entry, even while its Daily is sealed. */
export interface ExportedEntry extends Omit<RunResult, 'meritXp' | 'ochlRemaining'> {
  rank: number;
  name: string;
  /** What the board ranks by. */
  value: number;
  submittedAt: string;
  playerId: string;
  runId: string;
}

interface Row extends Pick<ExportedEntry, 'name' | 'playerId' | 'runId'> {
  sortKey: Buffer;
  result: RunResult;
  queuedAt: Date;
}

/**
 * A whole board in batches, as it stood at one moment. A held cursor keeps that moment on the
 * database's side, so a slow reader costs neither memory here nor an open transaction there.
 */
export async function* exportEntries(
  database: DataSource,
  board: Board,
): AsyncGenerator<ExportedEntry[]> {
  const cursor = `export_${randomBytes(8).toString('hex')}`;
  const runner = database.createQueryRunner();
  try {
    await runner.query(
      `DECLARE ${cursor} NO SCROLL CURSOR WITH HOLD FOR
       SELECT name, player.id AS "playerId", run.id AS "runId", sort_key AS "sortKey", result,
         queued_at AS "queuedAt"
       FROM board_entries entry JOIN players player ON player.id = entry.player_id
         JOIN runs run ON run.id = entry.run_id
       WHERE board_id = ${boardId(board)} ORDER BY sort_key`,
    );
    try {
      for (let ahead = 0; ; ahead += ROWS_PER_BATCH) {
        const rows = await runner.manager.query<Row[]>(`FETCH ${ROWS_PER_BATCH} FROM ${cursor}`);
        yield rows.map((row, index) => exported(board, row, ahead + index + 1));
        if (rows.length < ROWS_PER_BATCH) return;
      }
    } finally {
      await runner.query(`CLOSE ${cursor}`);
    }
  } finally {
    await runner.release();
  }
}

function exported({ kind }: Board, row: Row, rank: number): ExportedEntry {
  const { name, playerId, runId } = row;
  const { score, battleTicks, floorReached, cleared } = row.result;
  const [value, submittedAt] = [valueIn(kind, row.sortKey), row.queuedAt.toISOString()];
  const result = { score, battleTicks, floorReached, cleared };
  return { rank, name, value, ...result, submittedAt, playerId, runId };
}
