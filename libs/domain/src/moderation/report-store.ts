import { equalsIfGiven, rowsOf, selectionOf } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import pg from 'pg';
import { DataSource } from 'typeorm';
import { audit, type AuditContext } from './audit.js';
import { Report, type ReportTopic } from './moderation.entities.js';
import { fileReport, type NewReport } from './reports.js';
import { StaffStore } from './staff-store.js';

interface ReportFilter {
  open: boolean;
  topic: ReportTopic | null;
  playerId: string | null;
  before: number;
  size: number;
}

@Injectable()
export class ReportStore {
  constructor(
    private readonly database: DataSource,
    private readonly staff: StaffStore,
  ) {}

  file(report: NewReport): Promise<void> {
    return fileReport(this.database, report);
  }

  /** Newest first. Those about the reader are left out while another admin can judge them. */
  async list(readerId: string | null, filter: ReportFilter): Promise<Report[]> {
    const isJudgedByOthers = readerId !== null && (await this.staff.hasAdminBesides(readerId));
    // Written out, as a plan for any topic would expect the rarest to be as common as the rest.
    const topic = filter.topic ? `topic = ${pg.escapeLiteral(filter.topic)}` : 'true';
    return rowsOf(
      this.database,
      `SELECT ${selectionOf(this.database, Report)} FROM reports
       WHERE outcome IS ${filter.open ? 'NULL' : 'NOT NULL'}
         AND ${topic} AND ${equalsIfGiven('player_id', '$1', filter.playerId)}
         AND player_id IS DISTINCT FROM $2 AND id < $3
       ORDER BY id DESC LIMIT $4`,
      [filter.playerId, isJudgedByOthers ? readerId : null, filter.before, filter.size],
    );
  }

  withId(id: number): Promise<Report | null> {
    return this.database.manager.findOneBy(Report, { id });
  }

  /** False if it was closed already. */
  dismiss(id: number, by: AuditContext): Promise<boolean> {
    return this.database.transaction(async (tx) => {
      const [report] = await rowsOf<Pick<Report, 'playerId' | 'topic' | 'runId'>>(
        tx,
        `UPDATE reports SET outcome = 'DISMISSED' WHERE id = $1 AND outcome IS NULL
         RETURNING player_id AS "playerId", topic, run_id AS "runId"`,
        [id],
      );
      if (report) await audit(tx, by, 'DISMISS_REPORT', { ...report, reportId: id });
      return report !== undefined;
    });
  }
}
