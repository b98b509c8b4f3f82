import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The public half of every key that a worker has signed with, so that old receipts verify. */
@Entity('signing_keys')
export class SigningKey {
  @PrimaryColumn('text')
  keyId!: string;

  @Column('text')
  publicKey!: string;

  @Column('timestamptz')
  createdAt!: Date;
}
