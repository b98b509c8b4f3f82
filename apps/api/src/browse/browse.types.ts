import { Field, Float, Int, ObjectType } from '@nestjs/graphql';

@ObjectType()
export class ItemStat {
  @Field(() => String)
  item!: string;

  @Field(() => Int, { description: 'The runs that took it into battle.' })
  picks!: number;

  @Field(() => Int, { description: 'Those of them that cleared.' })
  clears!: number;

  @Field(() => Float, { description: 'Its picks, as a fraction of the runs.' })
  pickRate!: number;

  @Field(() => Float, { description: 'Its clears, as a fraction of its picks.' })
  clearRate!: number;
}

@ObjectType()
export class ItemStats {
  @Field(() => Int)
  ruleset!: number;

  @Field(() => Int)
  runs!: number;

  @Field(() => Int)
  clears!: number;

  @Field(() => [ItemStat], { description: 'Most picked first. Those never picked are left out.' })
  items!: ItemStat[];
}
