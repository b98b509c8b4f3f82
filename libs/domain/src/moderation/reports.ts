import { equalsIfGiven, rowsOf, selectionOf, type Queryable } from '@chaosforge/platform';
import type { EntityManager } from 'typeorm';
import { Report, type ReportTopic } from './moderation.entities.js';

export type NewReport = Omit<Report, 'id' | 'outcome'>;

/** Does nothing if the run has ever had this flag, or if the reporter has the same report open. */
export async function fileReport(
  db: Queryable,
  { playerId, runId, reporterId, topic, note, createdAt }: NewReport,
): Promise<void> {
  await db.query(
    `INSERT INTO reports (player_id, run_id, reporter_id, topic, note, created_at)
     SELECT id, $2, $3, $4, $5, $6 FROM players WHERE id = $1 FOR KEY SHARE
     ON CONFLICT DO NOTHING`,
    [playerId, runId, reporterId, topic, note, createdAt],
  );
}

export function reportsFiledBy(db: EntityManager, reporterId: string): Promise<Report[]> {
  const statement = `SELECT ${selectionOf(db, Report)} FROM reports WHERE reporter_id = $1 ORDER BY id`;
  return rowsOf(db, statement, [reporterId]);
}

/** Closes the open reports that an act has answered: all about a player, or only some. */
export async function upholdReports(
  tx: Queryable,
  playerId: string,
  only: { runId?: string; topic?: ReportTopic } = {},
): Promise<void> {
  await tx.query(
    `UPDATE reports SET outcome = 'UPHELD' WHERE player_id = $1 AND outcome IS NULL
       AND ${equalsIfGiven('run_id', '$2', only.runId)} AND ($3::text IS NULL OR topic = $3)`,
    [playerId, only.runId ?? null, only.topic ?? null],
  );
}
