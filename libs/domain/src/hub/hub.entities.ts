import type { Estate, Ward } from '@chaosforge/hub';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Player } from '../players/player.entity.js';

/** It is read and written whole, under the player's lock. A new player has none yet. */
@Entity('estates')
export class EstateRow {
  @ForeignKey(() => Player, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  playerId!: string;

  /** Looks are public, so they are on the player's row. */
  @Column('jsonb')
  estate!: Omit<Estate, 'looks'>;
}

/** The parts of a crafted orb that no rule reads. The rest is in the estate. */
@Entity('orbs')
@Index('orbs_owner', ['playerId', 'serial'], { unique: true })
@Index('orbs_newest', ['createdAt'])
@Index('orbs_undrawn', ['createdAt'], { where: 'picture IS NULL' })
export class OrbRow {
  @PrimaryColumn('uuid')
  id!: string;

  @ForeignKey(() => Player, { onDelete: 'CASCADE' })
  @Column('uuid')
  playerId!: string;

  /** Its id in the estate. */
  @Column('integer')
  serial!: number;

  @Column('jsonb')
  ward!: Ward;

  /** Null once a moderator has removed it. */
  @Column('text', { nullable: true })
  poem!: string | null;

  /** SVG that holds no text of the player's. A null is the promise to draw it. */
  @Column('text', { nullable: true })
  picture!: string | null;

  @Column('timestamptz')
  createdAt!: Date;
}

/** Gold that every player may claim once while it lasts. */
@Entity('events')
@Index('events_ending', ['endsAt'])
export class GameEvent {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('text')
  title!: string;

  @Column('integer')
  gold!: number;

  @Column('timestamptz')
  startsAt!: Date;

  @Column('timestamptz')
  endsAt!: Date;
}

/** Gold that a player who knows the code may claim once. */
@Entity('coupons')
@Index('coupons_newest', ['createdAt'])
export class Coupon {
  @PrimaryColumn('text')
  code!: string;

  @Column('integer')
  gold!: number;

  @Column('integer')
  uses!: number;

  @Column('integer', { nullable: true })
  usesMax!: number | null;

  @Column('timestamptz')
  createdAt!: Date;

  @Column('timestamptz', { nullable: true })
  expiresAt!: Date | null;
}
