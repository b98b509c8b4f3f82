import type { Currency, StoredHub, Ward } from '@chaosforge/hub';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Player } from '../players/player.entity.js';

/** It is read and written whole, under the player's lock. A new player has none yet. */
@Entity('estates')
export class HubRow {
  @PrimaryColumn('uuid') @ForeignKey(() => Player, { onDelete: 'CASCADE' }) playerId!: string;
  /** Looks are public, so they are on the player's row. */
  @Column('jsonb') estate!: Omit<StoredHub, 'looks'>;
}

@Entity('ledger')
@Index('ledger_history', ['playerId', 'serial'])
@Index('ledger_currency', ['playerId', 'currency', 'serial'])
export class LedgerRow {
  /** No foreign key: a deleted player's rows are erased in batches. */
  @PrimaryColumn('uuid') playerId!: string;
  /** What moved the balance, such as `run:ID`. A cause pays each currency once. */
  @PrimaryColumn('text') cause!: string;
  @PrimaryColumn('text') currency!: Currency;
  @Column('bigint') amount!: number;
  @Column('timestamptz') createdAt!: Date;
  /** The order of posting, since several rows may have the same time. */
  @Column({ type: 'bigint', generated: 'identity', generatedIdentity: 'ALWAYS' }) serial!: number;
}

/** The parts of a crafted orb that no rule reads. The rest is in the player's `HubRow`. */
@Entity('orbs')
@Index('orbs_owner', ['playerId', 'serial'], { unique: true })
@Index('orbs_newest', ['createdAt'])
@Index('orbs_undrawn', ['createdAt'], { where: 'picture IS NULL' })
export class OrbRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Player, { onDelete: 'CASCADE' }) playerId!: string;
  /** Its id within the player's hub. */
  @Column('integer') serial!: number;
  @Column('jsonb') ward!: Ward;
  /** Null once a moderator has removed it. */
  @Column('text', { nullable: true }) poem!: string | null;
  /** SVG that holds no text of the player's. Null until a worker has drawn it. */
  @Column('text', { nullable: true }) picture!: string | null;
  @Column('timestamptz') createdAt!: Date;
}

/** Gold that every player may claim once while it lasts. */
@Entity('events')
@Index('events_ending', ['endsAt'])
export class GameEvent {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') title!: string;
  @Column('integer') gold!: number;
  @Column('timestamptz') startsAt!: Date;
  @Column('timestamptz') endsAt!: Date;
}

/** Gold that a player who knows the code may claim once. */
@Entity('coupons')
@Index('coupons_newest', ['createdAt'])
export class Coupon {
  @PrimaryColumn('text') code!: string;
  @Column('integer') gold!: number;
  @Column('integer') uses!: number;
  @Column('integer', { nullable: true }) usesMax!: number | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) expiresAt!: Date | null;
}
