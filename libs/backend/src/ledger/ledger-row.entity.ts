import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Player } from '../players/player.entity.js';

export type Currency = 'MERIT' | 'SIGILS';

@Entity('ledger')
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
}
