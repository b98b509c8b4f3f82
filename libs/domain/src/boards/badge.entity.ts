import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Player } from '../players/player.entity.js';

/** A place near the top of a board when its period closed. */
@Entity('badges')
@Index('badges_newest', { synchronize: false })
export class Badge {
  @ForeignKey(() => Player, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  playerId!: string;

  @PrimaryColumn('bigint')
  boardId!: number;

  @Column('uuid')
  runId!: string;

  @Column('smallint')
  rank!: number;

  @Column('timestamptz')
  awardedAt!: Date;
}
