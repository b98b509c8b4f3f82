import pg from 'pg';
import { equalsIfGiven, rowsOf, type Queryable } from '@chaosforge/platform';
import { audit, type AuditContext } from './audit.js';
import type { Report, ReportTopic } from './moderation.entities.js';

type NewReport = Omit<Report, 'id' | 'outcome'>;

const REPORT = `id, player_id AS "playerId", run_id AS "runId", reporter_id AS "reporterId", topic,
  note, created_at AS "createdAt", outcome`;

/** A flag is raised once for good. A player's report is not repeated while it is open. */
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

export interface ReportFilter {
  open: boolean;
  topic: ReportTopic | null;
  playerId: string | null;
  /** The reader, if the reports about them are for somebody else to judge. */
  notAbout: string | null;
  before: number;
  size: number;
}

/** Newest first. */
export function reportsOf(db: Queryable, filter: ReportFilter): Promise<Report[]> {
  // Written out, as a plan for any topic would expect the rarest to be as common as the rest.
  const topic = filter.topic ? `topic = ${pg.escapeLiteral(filter.topic)}` : 'true';
  return rowsOf(
    db,
    `SELECT ${REPORT} FROM reports WHERE outcome IS ${filter.open ? 'NULL' : 'NOT NULL'}
       AND ${topic} AND ${equalsIfGiven('player_id', '$1', filter.playerId)}
       AND player_id IS DISTINCT FROM $2 AND id < $3
     ORDER BY id DESC LIMIT $4`,
    [filter.playerId, filter.notAbout, filter.before, filter.size],
  );
}

export function reportsFiledBy(db: Queryable, reporterId: string): Promise<Report[]> {
  return rowsOf(db, `SELECT ${REPORT} FROM reports WHERE reporter_id = $1 ORDER BY id`, [
    reporterId,
  ]);
}

export async function reportWithId(db: Queryable, id: number): Promise<Report | undefined> {
  return (await rowsOf<Report>(db, `SELECT ${REPORT} FROM reports WHERE id = $1`, [id]))[0];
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

export async function dismissReport(tx: Queryable, id: number, by: AuditContext): Promise<boolean> {
  const [report] = await rowsOf<Report>(
    tx,
    `UPDATE reports SET outcome = 'DISMISSED' WHERE id = $1 AND outcome IS NULL
     RETURNING ${REPORT}`,
    [id],
  );
  if (!report) return false;
  const { playerId, topic, runId } = report;
  await audit(tx, by, 'DISMISS_REPORT', { playerId, reportId: id, topic, runId });
  return true;
}
