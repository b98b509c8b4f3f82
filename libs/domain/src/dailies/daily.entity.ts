import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One day's trial. The row is made when the first player starts it. */
@Entity('dailies')
export class Daily {
  @PrimaryColumn('date')
  day!: string;

  @Column('integer')
  ruleset!: number;

  @Column('smallint')
  chapter!: number;

  @Column('text')
  secret!: string;

  @Column('timestamptz', { nullable: true })
  publishedAt!: Date | null;
}
