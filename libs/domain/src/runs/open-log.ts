import type { Action, Ticket } from '@chaosforge/engine';
import { later, rowsOf, type Queryable } from '@chaosforge/platform';
import { drawCountsOf, type DrawCounts } from '@chaosforge/replay';
import { LOG_BYTES_MAX, type Batch } from './batch.js';
import { IDLE_MS_MAX, RENEWAL_MS } from './expiry.js';
import { UNINDEXED_STATUS, type Run } from './run.entity.js';

/*
 * An open run's log is its rows in `run_batches`, and its own row counts all that a draw needs to
 * know of them. So a draw reads and rewrites nothing of the log. When the run leaves `PLAYING`, the
 * trigger `close_log` joins the batches into `runs.actions`.
 *
 * Meanwhile `runs.actions` is null and not a part of the log, so that a program which knows only
 * that column fails, and cannot take the run for a shorter one.
 */

/** The columns of a run that has just been opened. */
export const EMPTY_LOG = { actions: null, actionCount: 0, logBytes: 0, blessings: 0, rerolls: 0 };

/**
 * SQL for the log of a row of `runs` that is not packed. Not for a statement that locks the row:
 * after a wait, that would give the new row with the old batches.
 */
export const LOG = `coalesce(runs.actions::json, (
  SELECT concat('[', string_agg(batch.actions, ',' ORDER BY position), ']')::json
  FROM run_batches batch WHERE batch.run_id = runs.id))`;

/** Far more than a usual batch, and little enough to read with every run of a list. */
const LAST_BATCH_BYTES_MAX = 4 * 1024;

/** SQL for the latest batch of a row of `runs`, if its log is open and that batch is short. */
export const LAST_BATCH = `CASE WHEN log_bytes IS NOT NULL THEN (
  SELECT CASE WHEN octet_length(batch.actions) <= ${LAST_BATCH_BYTES_MAX} THEN batch.actions END
  FROM run_batches batch WHERE batch.run_id = runs.id ORDER BY position DESC LIMIT 1) END`;

/** The log of a run, if its latest batch is all that the `known` actions lack. */
export function withLastBatch(
  known: readonly Action[],
  { lastBatch, actionCount }: Pick<Run, 'actionCount'> & { lastBatch?: string | null },
): Action[] | null {
  if (!lastBatch) return null;
  const actions = known.concat(JSON.parse(`[${lastBatch}]`) as Action[]);
  return actions.length === actionCount ? actions : null;
}

export interface Appending extends Pick<Run, 'playerId' | 'raceId' | 'secret' | 'commonSecret'> {
  ticket: Pick<Ticket, 'common'>;
  /** Those of the log with the batch in it, or null if the batch was not appended. */
  counts: DrawCounts | null;
}

const APPEND = `
  WITH appended AS (
    UPDATE runs SET action_count = action_count + $4, log_bytes = log_bytes + $6,
      blessings = blessings + $7, rerolls = CASE WHEN $7 = 0 THEN rerolls ELSE 0 END + $8,
      floors_passed = least(blessings + $7, (ticket->'floors')::integer - 1),
      last_draw_at = $9,
      renewed_at = CASE WHEN renewed_at > $10 THEN renewed_at ELSE $9 END,
      expires_at = CASE WHEN renewed_at > $10 OR day IS NOT NULL THEN expires_at ELSE $11 END
    WHERE id = $1 AND player_id = $2 AND ${UNINDEXED_STATUS} = 'PLAYING' AND race_id IS NULL
      AND action_count = $3 AND log_bytes + $6 < ${LOG_BYTES_MAX}
      AND (day IS NULL OR expires_at > $9)
    RETURNING blessings, rerolls
  ), batch AS (
    INSERT INTO run_batches (run_id, position, actions) SELECT $1, $3, $5 FROM appended WHERE $4 > 0
  )
  SELECT player_id AS "playerId", race_id AS "raceId", secret, common_secret AS "commonSecret",
    ticket->'common' AS common, appended.blessings, appended.rerolls
  FROM runs LEFT JOIN appended ON true WHERE id = $1`;

type AppendedRow = Omit<Appending, 'ticket' | 'counts'> & {
  common: Ticket['common'] | null;
} & (DrawCounts | { blessings: null; rerolls: null });

/**
 * Appends a batch in one statement, if the run is the player's, is open and in no race, has its log
 * in batches, and can take this one next. Null if there is no such run.
 */
export async function append(
  db: Queryable,
  { runId, playerId }: { runId: string; playerId: string },
  { from, actions }: Batch,
  now: Date,
): Promise<Appending | null> {
  const [piece, added] = [pieceOf(actions), drawCountsOf(actions)];
  const [row] = await rowsOf<AppendedRow>(db, APPEND, [
    ...[runId, playerId, from, actions.length, piece, bytesOf(piece)],
    ...[added.blessings, added.rerolls, now, later(now, -RENEWAL_MS), later(now, IDLE_MS_MAX)],
  ]);
  if (!row) return null;
  const ticket = { common: row.common ?? undefined };
  return { ...row, ticket, counts: row.blessings === null ? null : row };
}

/** Appends to the logs of a race's runs, by their ids. The race's lock must be held. */
export async function appendInRace(
  tx: Queryable,
  batches: ReadonlyMap<string, readonly Action[]>,
): Promise<void> {
  const rows = [...batches].map(([id, actions]) => {
    const piece = pieceOf(actions);
    return { id, piece, count: actions.length, bytes: bytesOf(piece) };
  });
  await tx.query(
    `WITH appended AS (
       UPDATE runs SET action_count = action_count + count, log_bytes = log_bytes + bytes
       FROM json_to_recordset($2) AS batch (id uuid, piece text, count integer, bytes integer)
       WHERE runs.id = ANY($1) AND runs.id = batch.id AND count > 0
       RETURNING runs.id, action_count - count, piece)
     INSERT INTO run_batches (run_id, position, actions) TABLE appended`,
    [[...batches.keys()], JSON.stringify(rows)],
  );
}

/** Empties a locked run's log that is held in its row, so that all of it can be appended. */
export async function emptyLogInRow(tx: Queryable, runId: string): Promise<void> {
  await tx.query(
    `UPDATE runs SET actions = NULL, action_count = 0, log_bytes = 0, blessings = 0, rerolls = 0
     WHERE id = $1`,
    [runId],
  );
}

function pieceOf(actions: readonly Action[]): string {
  return JSON.stringify(actions).slice(1, -1);
}

/** What a piece adds to the log's JSON, with the comma or the bracket before it. */
function bytesOf(piece: string): number {
  return piece === '' ? 0 : Buffer.byteLength(piece) + 1;
}
