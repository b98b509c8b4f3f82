import { createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { withDatabase } from '../database/data-source.js';
import { appliedMigrations } from '../database/migrate.js';
import { rowsOf, type Queryable } from '../database/sql.js';
import { SetupError } from '../setup-error.js';
import { sequencesOf, tablesOf } from './catalogue.js';
import { FORMAT, type BodyLine, type Header } from './format.js';

const ROWS_PER_LINE = 200;

/**
 * Writes the database as it stood at one moment, while the service goes on. The file appears whole
 * or not at all. Returns the number of rows.
 */
export async function backUp(databaseUrl: string, file: string, now: Date): Promise<number> {
  const draft = `${file}.part`;
  let rowCount = 0;
  async function* asText(lines: AsyncIterable<Header | BodyLine>): AsyncGenerator<string> {
    for await (const line of lines) {
      if ('end' in line) rowCount = line.rowCount;
      yield `${JSON.stringify(line)}\n`;
    }
  }

  try {
    await withDatabase(databaseUrl, (database) =>
      database.transaction('REPEATABLE READ', (tx) =>
        // It holds password hashes and the secrets of sealed runs.
        pipeline(asText(linesOf(tx, now)), createGzip(), createWriteStream(draft, { mode: 0o600 })),
      ),
    );
    const written = await open(draft, 'r+');
    await written.sync().finally(() => written.close());
    await rename(draft, file);
    return rowCount;
  } catch (cause) {
    await rm(draft, { force: true }).catch(() => undefined);
    if (!(cause instanceof Error && 'syscall' in cause)) throw cause;
    throw new SetupError(`Cannot write ${file} (${cause.message}).`, { cause });
  }
}

async function* linesOf(tx: Queryable, now: Date): AsyncGenerator<Header | BodyLine> {
  const migrations = await appliedMigrations(tx);
  if (migrations.length === 0) throw new SetupError('The database holds nothing to back up.');
  yield { format: FORMAT, takenAt: now.toISOString(), migrations };

  // Any other style of date could be read as another day by the server that restores it.
  await tx.query(`SET LOCAL datestyle = 'ISO'`);
  let rowCount = 0;
  for (const { name, columns } of await tablesOf(tx)) {
    await tx.query(`DECLARE reader CURSOR FOR SELECT (source.*)::text AS row FROM ${name} source`);
    for (;;) {
      const batch = await rowsOf<{ row: string }>(tx, `FETCH ${ROWS_PER_LINE} FROM reader`);
      if (batch.length === 0) break;
      rowCount += batch.length;
      yield { table: name, columns, rows: batch.map(({ row }) => row) };
    }
    await tx.query('CLOSE reader');
  }
  yield* await sequencesOf(tx);
  yield { end: true, rowCount };
}
