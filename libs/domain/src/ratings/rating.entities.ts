import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Player } from '../players/player.entity.js';
import { Racer } from '../races/race.entities.js';

/* Every `mu` and `sigma` here is in the whole units of `stored-skill.ts`. */

/** The sum of a player's changes. They have none before their first rated race. */
@Entity('ratings')
export class Rating {
  @PrimaryColumn('uuid') @ForeignKey(() => Player, { onDelete: 'CASCADE' }) playerId!: string;
  @Column('integer') mu!: number;
  @Column('integer') sigma!: number;
  @Column('integer') races!: number;
}

/** What one race did to one rating. Like its racer, it outlives the account. */
@Entity('rating_changes')
@Index('rating_changes_player', ['playerId', 'number'])
export class RatingChange {
  @PrimaryColumn('uuid') @ForeignKey(() => Racer, { onDelete: 'CASCADE' }) racerId!: string;
  @Column('uuid') raceId!: string;
  @Column('uuid') playerId!: string;
  /** Which of the player's rated races it was, from 1. */
  @Column('integer') number!: number;
  @Column('integer') muBefore!: number;
  @Column('integer') sigmaBefore!: number;
  @Column('integer') sigmaAfter!: number;
  /** The change that the race gave as it was run. */
  @Column('integer') muRaced!: number;
  /** The change that counts, which differs only after a disqualification. */
  @Column('integer') muCounted!: number;
  @Column('timestamptz') ratedAt!: Date;
}
