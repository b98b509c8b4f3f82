import type { Action, Mode, RunResult, Ticket } from '@chaosforge/engine';
import type { Receipt } from '@chaosforge/replay';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Player } from '../players/player.entity.js';

export type RankedMode = Exclude<Mode, 'PRACTICE'>;

export type RunStatus = 'PLAYING' | 'QUEUED' | 'VERIFIED' | 'REJECTED' | 'FAILED' | 'DISQUALIFIED';

export interface Claim {
  score: number;
  meritXp: number;
}

export interface Rejection {
  code: string;
  actionIndex: number | null;
  message: string;
}

export interface Rewards {
  meritXp: number;
  sigils: number;
  seals: readonly number[];
  ranked: boolean;
}

@Entity('runs')
@Index('runs_one_open', ['playerId'], { unique: true, where: `status = 'PLAYING'` })
@Index('runs_one_daily', ['day', 'playerId'], { unique: true, where: 'day IS NOT NULL' })
@Index('runs_expiring', ['expiresAt'], { where: `status = 'PLAYING'` })
@Index('runs_queued', ['queuedAt'], { where: `status = 'QUEUED'` })
@Index('runs_history', ['playerId', 'submission'])
@Index('runs_attempts', ['playerId', 'ruleset', 'mode', 'chapter', 'queuedAt'])
@Index('runs_ranked', ['ruleset', 'mode', 'chapter', 'queuedAt'], {
  where: 'score_key IS NOT NULL',
})
export class Run {
  @PrimaryColumn('uuid')
  id!: string;

  @ForeignKey(() => Player, { onDelete: 'CASCADE' })
  @Column('uuid')
  playerId!: string;

  @Column('text')
  status!: RunStatus;

  @Column('integer')
  ruleset!: number;

  @Column('text')
  mode!: RankedMode;

  @Column('smallint')
  chapter!: number;

  /** The UTC day of a Daily. */
  @Column('date', { nullable: true })
  day!: string | null;

  /** True for a Daily whose day has not been published. */
  @Column('boolean')
  sealed!: boolean;

  @Column('jsonb')
  ticket!: Ticket;

  @Column('text')
  secret!: string;

  /** The committed log. It is large, so it is read only when asked for: see `runsWithLogs`. */
  @Column('jsonb', { select: false })
  actions?: readonly Action[];

  @Column('integer')
  actionCount!: number;

  @Column('timestamptz')
  startedAt!: Date;

  /** When the run is queued as it stands, if it is still open. */
  @Column('timestamptz')
  expiresAt!: Date;

  /** Decides the periods that the run counts for. */
  @Column('timestamptz', { nullable: true })
  queuedAt!: Date | null;

  /** Its place among all submissions: the last tie-break of every board. */
  @Column('bigint', { nullable: true })
  submission!: number | null;

  @Column('boolean', { default: false })
  abandoned!: boolean;

  @Column('jsonb', { nullable: true })
  claim!: Claim | null;

  /** How often a worker has begun to verify it. */
  @Column('smallint', { default: 0 })
  tries!: number;

  @Column('timestamptz', { nullable: true })
  settledAt!: Date | null;

  @Column('jsonb', { nullable: true })
  result!: RunResult | null;

  @Column('jsonb', { nullable: true })
  rewards!: Rewards | null;

  @Column('jsonb', { nullable: true })
  receipt!: Receipt | null;

  @Column('jsonb', { nullable: true })
  rejection!: Rejection | null;

  /** Its sort key on score boards. Null if it enters none, as with the next. */
  @Column('bytea', { nullable: true })
  scoreKey!: Buffer | null;

  @Column('bytea', { nullable: true })
  clearTimeKey!: Buffer | null;
}
