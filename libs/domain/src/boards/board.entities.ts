import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Player } from '../players/player.entity.js';
import { ON_ALL_TIME_BOARD } from './board.js';
import type { PeriodKind } from './period.js';

/** A board gets its row with its first entry. `boardId` gives the id. */
@Entity('boards')
@Index('boards_ruleset_periods', { synchronize: false })
@Index('boards_open', ['endsAt'], { where: 'closed_at IS NULL' })
@Index('boards_stale', ['id'], { where: 'records_stale' })
export class BoardRow {
  @PrimaryColumn('bigint') id!: number;
  @Column('text') periodKind!: PeriodKind;
  @Column('timestamptz', { nullable: true }) endsAt!: Date | null;
  @Column('timestamptz', { nullable: true }) closedAt!: Date | null;
  /** True while `restoreRecords` has work here. The next two name the last run that it read. */
  @Column('boolean', { default: false }) recordsStale!: boolean;
  @Column('timestamptz', { nullable: true }) recordsQueuedAt!: Date | null;
  @Column('bigint', { nullable: true }) recordsSubmission!: number | null;
}

/** A player's best run on a board. */
@Entity('board_entries')
@Index('board_entries_order', ['boardId', 'sortKey'], { unique: true })
@Index('board_entries_all_time', ['playerId', 'boardId'], { where: ON_ALL_TIME_BOARD })
export class BoardEntry {
  @PrimaryColumn('uuid') @ForeignKey(() => Player, { onDelete: 'CASCADE' }) playerId!: string;
  @PrimaryColumn('bigint') boardId!: number;
  @Column('uuid') runId!: string;
  @Column('bytea') sortKey!: Buffer;
}

/** How many entries have a key from `low` up to the next `low` of the same level. */
@Entity('board_ranges')
export class BoardRange {
  @PrimaryColumn('bigint') boardId!: number;
  @PrimaryColumn('smallint') level!: number;
  @PrimaryColumn('bytea') low!: Buffer;
  @Column('integer') size!: number;
}

/**
 * An entry that came or went, and that the ranges do not count yet. The table has no primary key.
 * TypeORM insists on one, so it is told not to compare this table's keys and indexes.
 */
@Entity('board_deltas', { synchronize: false })
export class BoardDelta {
  @PrimaryColumn('bigint') boardId!: number;
  @Column('bytea') sortKey!: Buffer;
  @Column('smallint') delta!: 1 | -1;
}

/** A run that seemed to take first place when it was entered. */
@Entity('board_records')
@Index('board_records_player', ['playerId'])
export class RecordRow {
  @PrimaryColumn('bigint') boardId!: number;
  @PrimaryColumn('bytea') sortKey!: Buffer;
  @Column('uuid') @ForeignKey(() => Player, { onDelete: 'CASCADE' }) playerId!: string;
  @Column('uuid') runId!: string;
  @Column('bigint') submission!: number;
}

/** A place near the top of a board when its period closed. */
@Entity('badges')
@Index('badges_newest', { synchronize: false })
export class Badge {
  @PrimaryColumn('uuid') @ForeignKey(() => Player, { onDelete: 'CASCADE' }) playerId!: string;
  @PrimaryColumn('bigint') boardId!: number;
  @Column('uuid') runId!: string;
  @Column('smallint') rank!: number;
  @Column('timestamptz') awardedAt!: Date;
}

/** A season that an operator has set. */
@Entity('seasons')
export class ScheduledSeason {
  @PrimaryColumn('timestamptz') startsAt!: Date;
  @Column('timestamptz') endsAt!: Date;
  @Column('text', { nullable: true }) name!: string | null;
}

/** How many runs a player had ended in a scope by the end of a day. A trigger writes it. */
@Entity('attempt_totals')
export class AttemptTotal {
  @PrimaryColumn('uuid') playerId!: string;
  @PrimaryColumn('text') scope!: string;
  @PrimaryColumn('date') day!: string;
  @Column('integer') total!: number;
}

/** A player whose runs after `submission` a worker has yet to enter again. */
@Entity('entry_rebuilds')
export class EntryRebuild {
  @PrimaryColumn('uuid') @ForeignKey(() => Player, { onDelete: 'CASCADE' }) playerId!: string;
  @Column('bigint') submission!: number;
}
