import { randomUUID } from 'node:crypto';
import { open, rm, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { RunResult } from '@chaosforge/engine';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { rowsOf, type Queryable } from '@chaosforge/platform';
import { boardId, type Board } from './board.js';
import { BEFORE_ALL, valueIn } from './sort-key.js';

const ROWS_PER_BATCH = 1_000;

/** What a board shows of an entry, even while its run is sealed. */
export interface ExportedEntry extends Omit<RunResult, 'meritXp' | 'ochlRemaining'> {
  rank: number;
  name: string;
  /** What the board ranks by. */
  value: number;
  submittedAt: string;
  playerId: string;
  runId: string;
  ruleset: number;
}

interface Row extends Pick<ExportedEntry, 'name' | 'playerId' | 'runId' | 'ruleset'> {
  sortKey: Buffer;
  result: RunResult;
  queuedAt: Date;
}

@Injectable()
export class BoardExporter {
  constructor(private readonly database: DataSource) {}

  /**
   * A whole board in batches, as it stood at one moment. It is copied to a temporary file as fast as
   * the database gives it, so a slow reader costs no memory, no connection and no open transaction.
   */
  async *entriesOf(board: Board): AsyncGenerator<ExportedEntry[]> {
    const path = join(tmpdir(), `chaosforge-export-${randomUUID()}`);
    const file = await open(path, 'wx+', 0o600);
    try {
      // With no name, the file goes with its handle, even if the process is killed.
      await rm(path);
      const sizes = await this.database.transaction('REPEATABLE READ', (tx) =>
        copy(tx, board, file),
      );
      let position = 0;
      for (const size of sizes) {
        const { buffer } = await file.read(Buffer.alloc(size), 0, size, position);
        position += size;
        yield JSON.parse(buffer.toString()) as ExportedEntry[];
      }
    } finally {
      await file.close();
    }
  }
}

/** Returns the size in bytes of each batch. There is one even for an empty board. */
async function copy(tx: Queryable, board: Board, file: FileHandle): Promise<number[]> {
  const sizes: number[] = [];
  for (let after: Buffer | undefined = BEFORE_ALL; after;) {
    const rows: Row[] = await rowsOf<Row>(
      tx,
      `SELECT (SELECT name FROM players WHERE id = entry.player_id), player_id AS "playerId",
         run_id AS "runId", sort_key AS "sortKey", ruleset, result, queued_at AS "queuedAt"
       FROM (SELECT * FROM board_entries WHERE board_id = $1 AND sort_key > $2
             ORDER BY sort_key LIMIT ${ROWS_PER_BATCH}) entry,
         LATERAL (SELECT ruleset, result, queued_at FROM runs WHERE id = run_id LIMIT 1) run
       ORDER BY sort_key`,
      [boardId(board), after],
    );
    const ahead = sizes.length * ROWS_PER_BATCH;
    const batch = Buffer.from(
      JSON.stringify(rows.map((row, index) => exported(board, row, ahead + index + 1))),
    );
    await file.appendFile(batch);
    sizes.push(batch.length);
    after = rows[ROWS_PER_BATCH - 1]?.sortKey;
  }
  return sizes;
}

function exported({ kind }: Board, row: Row, rank: number): ExportedEntry {
  const { name, playerId, runId, ruleset } = row;
  const { score, battleTicks, floorReached, cleared } = row.result;
  const [value, submittedAt] = [valueIn(kind, row.sortKey), row.queuedAt.toISOString()];
  const result = { score, battleTicks, floorReached, cleared };
  return { rank, name, value, ...result, submittedAt, playerId, runId, ruleset };
}
