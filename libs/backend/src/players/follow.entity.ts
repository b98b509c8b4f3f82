import { Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Player } from './player.entity.js';

@Entity('follows')
export class Follow {
  @ForeignKey(() => Player, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  followerId!: string;

  @Index('follows_followed')
  @ForeignKey(() => Player, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  followedId!: string;
}
