import type { Currency } from '@chaosforge/hub';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('ledger')
@Index('ledger_history', ['playerId', 'serial'])
@Index('ledger_currency', ['playerId', 'currency', 'serial'])
export class LedgerRow {
  /** No foreign key: a deleted player's rows are erased in batches. */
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
