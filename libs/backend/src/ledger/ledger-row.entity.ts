import type { Currency } from '@chaosforge/hub';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Player } from '../players/player.entity.js';

@Entity('ledger')
@Index('ledger_history', ['playerId', 'serial'])
export class LedgerRow {
  @ForeignKey(() => Player, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  playerId!: string;

  /** What moved the balance, such as `run:ID`. A cause pays each currency once. */
  @PrimaryColumn('text')
  cause!: string;

  @PrimaryColumn('text')
  currency!: Currency;

  @Column('bigint')
  amount!: number;

  @Column('timestamptz')
  createdAt!: Date;

  /** The order of posting, which a time cannot give. */
  @Column({ type: 'bigint', generated: 'identity', generatedIdentity: 'ALWAYS' })
  serial!: number;
}
