import type { RacerFate } from '@chaosforge/engine';
import { Column, Entity, ForeignKey, Index, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import { Player } from '../players/player.entity.js';
import { Racer } from '../races/race.entities.js';
import { Run } from '../runs/run.entity.js';
import type { AuditAct } from './audit.js';

const SERIAL = { type: 'bigint', generatedIdentity: 'ALWAYS' } as const;

export type Role = 'MODERATOR' | 'ADMIN';

/** What a player can report. */
export type Complaint = 'CHEATING' | 'NAME' | 'OTHER';
/** PACE and MISMATCH are flags: reports that the server files itself. */
export type ReportTopic = Complaint | 'PACE' | 'MISMATCH';
export type ReportOutcome = 'UPHELD' | 'DISMISSED';

export type BulkJobKind = 'REVERIFY' | 'REBUILD';

@Entity('staff')
export class StaffRow {
  @PrimaryColumn('uuid') @ForeignKey(() => Player, { onDelete: 'CASCADE' }) playerId!: string;
  @Column('text') role!: Role;
}

/** No foreign keys, so that an entry outlives the accounts that it names. */
@Entity('audit_log')
@Index('audit_log_player', ['playerId', 'id'])
@Index('audit_log_actor', ['actorId'], { where: 'actor_id IS NOT NULL' })
export class AuditEntry {
  @PrimaryGeneratedColumn('identity', SERIAL) id!: number;
  @Column('timestamptz') at!: Date;
  /** Null for an operator at the command line. */
  @Column('uuid', { nullable: true }) actorId!: string | null;
  @Column('text') actorName!: string;
  @Column('text') act!: AuditAct;
  @Column('uuid', { nullable: true }) playerId!: string | null;
  @Column('jsonb') details!: Record<string, unknown>;
  @Column('text') reason!: string;
}

@Entity('reports')
@Index('reports_one_flag', ['runId', 'topic'], {
  unique: true,
  where: `topic IN ('PACE', 'MISMATCH')`,
})
@Index('reports_one_open', { synchronize: false })
@Index('reports_open', ['id'], { where: 'outcome IS NULL' })
@Index('reports_open_topic', ['topic', 'id'], { where: 'outcome IS NULL' })
@Index('reports_closed', ['id'], { where: 'outcome IS NOT NULL' })
@Index('reports_closed_topic', ['topic', 'id'], { where: 'outcome IS NOT NULL' })
@Index('reports_player', ['playerId', 'id'])
@Index('reports_run', ['runId'])
@Index('reports_reporter', ['reporterId'])
export class Report {
  @PrimaryGeneratedColumn('identity', SERIAL) id!: number;
  @Column('uuid') @ForeignKey(() => Player, { onDelete: 'CASCADE' }) playerId!: string;
  @ForeignKey(() => Run, { onDelete: 'CASCADE' })
  @Column('uuid', { nullable: true })
  runId!: string | null;
  /** Null for a flag, and once the reporter has deleted their account. */
  @ForeignKey(() => Player, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  reporterId!: string | null;
  @Column('text') topic!: ReportTopic;
  @Column('text') note!: string;
  @Column('timestamptz') createdAt!: Date;
  /** Null while it is open. */
  @Column('text', { nullable: true }) outcome!: ReportOutcome | null;
}

@Entity('bulk_jobs')
@Index('bulk_jobs_running', ['kind'], { unique: true, where: `status = 'RUNNING'` })
export class BulkJob {
  @PrimaryGeneratedColumn('identity', SERIAL) id!: number;
  @Column('text') kind!: BulkJobKind;
  @Column('text', { default: 'RUNNING' }) status!: 'RUNNING' | 'DONE' | 'CANCELLED';
  /** Only runs queued at or after this are verified again. */
  @Column('timestamptz', { nullable: true }) since!: Date | null;
  /** Where the last batch stopped. Null at the start. */
  @Column('text', { nullable: true }) position!: string | null;
  @Column('integer', { default: 0 }) done!: number;
  @Column('integer') total!: number;
  /** How many runs failed when verified again, or how many ratings a rebuild had to mend. */
  @Column('integer', { default: 0 }) faults!: number;
  @Column('timestamptz') startedAt!: Date;
  @Column('timestamptz', { nullable: true }) leasedUntil!: Date | null;
}

/** Why a racer is disqualified. The row goes when neither ground holds. */
@Entity('race_rulings')
export class RaceRuling {
  @PrimaryColumn('uuid') @ForeignKey(() => Racer, { onDelete: 'CASCADE' }) racerId!: string;
  /** The fate that they would have without it. */
  @Column('text') fate!: RacerFate;
  @Column('boolean') byModerator!: boolean;
  @Column('boolean') byBan!: boolean;
}

/** A player whose races, after that of `racerId`, have yet to follow a ban or an unban. */
@Entity('ban_reviews')
export class BanReview {
  @PrimaryColumn('uuid') @ForeignKey(() => Player, { onDelete: 'CASCADE' }) playerId!: string;
  @Column('uuid') racerId!: string;
}
