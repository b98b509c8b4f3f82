import type { Receipt } from '@chaosforge/replay';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Race } from '../races/race.entities.js';

/** A race has one from the moment that it finishes, and a worker fills it in. */
@Entity('race_records')
@Index('race_records_due', ['dueAt'], { where: 'due_at IS NOT NULL' })
@Index('race_records_signing_key', { synchronize: false })
export class RaceRecordRow {
  @PrimaryColumn('uuid') @ForeignKey(() => Race, { onDelete: 'CASCADE' }) raceId!: string;
  /** It grows when the standings change, so that a record of the old ones is not stored. */
  @Column('integer') revision!: number;
  /** When a worker is to make it, or to try again. Null if there is nothing to do. */
  @Column('timestamptz', { nullable: true }) dueAt!: Date | null;
  /** Whether the race has had its effect on ratings, if it is to have any. */
  @Column('boolean') rated!: boolean;
  /** All that the receipt signs, as JSON in a zlib stream. */
  @Column('bytea', { nullable: true }) packed!: Buffer | null;
  @Column('jsonb', { nullable: true }) receipt!: Receipt | null;
}
