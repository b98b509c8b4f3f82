import { Field, ID, Int, ObjectType } from '@nestjs/graphql';

@ObjectType('Rating', { description: 'From quick races. A newcomer counts as 1500.' })
export class RatingView {
  @Field(() => Int)
  value!: number;

  @Field(() => Boolean, { description: 'True until it rests on 5 races.' })
  provisional!: boolean;

  @Field(() => Int, { description: 'How many rated races it rests on.' })
  races!: number;

  playerId!: string;
}

@ObjectType('RatingChange', { description: 'What one race did to a rating.' })
export class RatingChangeView {
  @Field(() => ID)
  raceId!: string;

  @Field(() => Date)
  at!: Date;

  @Field(() => Int)
  before!: number;

  @Field(() => Int)
  after!: number;

  @Field(() => Int, { description: 'Never a loss if a rival has been disqualified.' })
  change!: number;

  @Field(() => Boolean, { description: 'Whether the rating was provisional after it.' })
  provisional!: boolean;
}
