import { Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Player } from './player.entity.js';

@Entity('follows')
export class Follow {
  @ForeignKey(() => Player, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  followerId!: string;

  /** No foreign key: a deleted player's followers are erased in batches. */
  @Index('follows_followed')
  @PrimaryColumn('uuid')
  followedId!: string;
}
