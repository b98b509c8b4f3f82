import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One day's trial. The row is made when somebody first looks at it, and never before its day. */
@Entity('dailies')
export class Daily {
  @PrimaryColumn('date')
  day!: string;

  @Column('integer')
  ruleset!: number;

  @Column('smallint')
  chapter!: number;

  /** Its attempts' common secret. By ruleset 1, the whole secret of each. */
  @Column('text')
  secret!: string;

  @Column('timestamptz', { nullable: true })
  publishedAt!: Date | null;
}
