import { Field, ID, Int, ObjectType } from '@nestjs/graphql';

@ObjectType('Attendance')
export class AttendanceView {
  @Field(() => Boolean)
  claimed!: boolean;

  @Field(() => Int, {
    description: "Where today's gift is in rewards. The days need not be in a row.",
  })
  day!: number;

  @Field(() => [Int])
  rewards!: readonly number[];
}

@ObjectType('Goal')
export class GoalView {
  @Field(() => String)
  id!: string;

  @Field(() => String, { description: 'What it counts.' })
  deed!: string;

  @Field(() => Int)
  goal!: number;

  @Field(() => Int)
  progress!: number;

  @Field(() => Int)
  gold!: number;

  @Field(() => String, { nullable: true })
  cosmetic!: string | null;

  @Field(() => Boolean)
  claimed!: boolean;
}

@ObjectType('QuestList')
export class QuestListView {
  @Field(() => [GoalView])
  quests!: readonly GoalView[];

  @Field(() => Int)
  rerollsLeft!: number;

  @Field(() => Date, { description: 'What has not been claimed by then is lost.' })
  resetsAt!: Date;
}

@ObjectType({ isAbstract: true })
export abstract class EventFields {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  title!: string;

  @Field(() => Int)
  gold!: number;

  @Field(() => Date)
  endsAt!: Date;
}

@ObjectType('GameEvent')
export class GameEventView extends EventFields {
  @Field(() => Boolean)
  claimed!: boolean;
}

@ObjectType('CosmeticOffer')
export class CosmeticOfferView {
  @Field(() => String)
  id!: string;

  @Field(() => Int)
  price!: number;

  @Field(() => Boolean)
  owned!: boolean;
}

@ObjectType('GoldShop')
export class GoldShopView {
  @Field(() => CosmeticOfferView)
  featured!: CosmeticOfferView;

  @Field(() => [CosmeticOfferView])
  weekly!: readonly CosmeticOfferView[];

  @Field(() => [CosmeticOfferView])
  permanent!: readonly CosmeticOfferView[];

  @Field(() => Date)
  rotatesAt!: Date;
}
