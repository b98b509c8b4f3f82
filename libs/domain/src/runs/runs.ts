import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { withDatabase, selectionOf, rowsOf, type Queryable } from '@chaosforge/platform';
import type { Play } from './compaction.js';
import { Run, UNINDEXED_STATUS } from './run.entity.js';
import { TABLES } from '../database/tables.js';

export type RunWithLog = Run & Play;

/** A query for runs, aliased `run`, that also reads their tickets and logs, packed or not. */
export function runsWithLogs(db: EntityManager): SelectQueryBuilder<RunWithLog> {
  return db.createQueryBuilder<RunWithLog>(Run, 'run').addSelect(['run.actions', 'run.packed']);
}

/** The status is spelt out: a prepared statement that took it as a value could not use its index. */
export async function openRunIdOf(db: Queryable, playerId: string): Promise<string | null> {
  const statement = `SELECT id FROM runs WHERE player_id = $1 AND status = 'PLAYING'`;
  return (await rowsOf<{ id: string }>(db, statement, [playerId]))[0]?.id ?? null;
}

/** Reads a run, and keeps other writers off it until the transaction ends. */
export function lockRun(tx: EntityManager, runId: string): Promise<RunWithLog | null> {
  return runFrom(tx, `SELECT ${columnsIn(tx)} FROM runs WHERE id = $1 FOR NO KEY UPDATE`, runId);
}

/** Null if the run awaits no verdict. */
export function queuedRun(db: EntityManager, runId: string): Promise<RunWithLog | null> {
  return runFrom(
    db,
    `SELECT ${columnsIn(db)} FROM runs WHERE id = $1 AND ${UNINDEXED_STATUS} = 'QUEUED'`,
    runId,
  );
}

/** How many tries a run may spoil by its own fault before it is set aside as `FAILED`. */
export const VERIFY_TRIES_MAX = 5;

/** Counts a spoilt try, or with -1 takes one back. Gives the count, or 0 if the run has a verdict. */
export async function countTry(db: Queryable, runId: string, change: 1 | -1): Promise<number> {
  const [run] = await rowsOf<Pick<Run, 'tries'>>(
    db,
    `UPDATE runs SET tries = greatest(tries + $2, 0) WHERE id = $1 AND ${UNINDEXED_STATUS} = 'QUEUED'
     RETURNING tries`,
    [runId, change],
  );
  return run?.tries ?? 0;
}

function columnsIn(db: EntityManager): string {
  return selectionOf(db.getRepository(Run).metadata);
}

async function runFrom(db: Queryable, statement: string, id: string): Promise<RunWithLog | null> {
  const [row] = await rowsOf<RunWithLog>(db, statement, [id]);
  if (!row) return null;
  const run = Object.assign(new Run(), row);
  run.unpack();
  return run;
}

export function hasNoRuns(databaseUrl: string): Promise<boolean> {
  return withDatabase(databaseUrl, TABLES, async ({ manager }) => !(await manager.exists(Run)));
}
