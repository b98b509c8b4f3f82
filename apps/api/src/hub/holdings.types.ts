import { Field, Float, Int, ObjectType } from '@nestjs/graphql';

@ObjectType('Vault')
export class VaultView {
  @Field(() => Int)
  ochl!: number;

  @Field(() => Int, {
    description: 'Idle income stops here. What a trial brings home may pass it.',
  })
  cap!: number;

  @Field(() => Int)
  taxPercent!: number;

  @Field(() => Float, { description: 'Idle income, after tax.' })
  perHour!: number;

  @Field(() => Boolean, {
    description: 'True from the start of a Campaign or Depths run until its verdict.',
  })
  paused!: boolean;

  @Field(() => Date, { nullable: true, description: 'When the next Ochl comes, if one is coming.' })
  nextAt!: Date | null;

  @Field(() => Date, { nullable: true })
  fullAt!: Date | null;

  @Field(() => Int, { description: 'The most that may be carried into a trial.' })
  carryMax!: number;
}

@ObjectType('RosterMember')
export class RosterMemberView {
  @Field(() => Int)
  id!: number;

  @Field(() => String)
  position!: string;

  @Field(() => String, { nullable: true, description: "An ochler's talent tier." })
  talent!: string | null;

  @Field(() => Int)
  talentPercent!: number;

  @Field(() => Boolean)
  special!: boolean;
}

@ObjectType()
export class PromotionOffer {
  @Field(() => Int)
  price!: number;

  @Field(() => Int, { description: 'A chapter, or 0 for none.' })
  sealNeeded!: number;

  @Field(() => Boolean, { description: 'False while the first trial or the seal is missing.' })
  open!: boolean;
}

@ObjectType()
export class RecruitOffer extends PromotionOffer {
  @Field(() => String)
  position!: string;

  @Field(() => Boolean)
  special!: boolean;
}

@ObjectType()
export class SpeciesFatigue {
  @Field(() => String)
  species!: string;

  @Field(() => Int)
  thousandths!: number;
}

@ObjectType('PoemScore')
export class PoemScoreView {
  @Field(() => Int)
  lines!: number;

  @Field(() => Int)
  balance!: number;

  @Field(() => Int)
  variety!: number;

  @Field(() => Int)
  bearing!: number;

  @Field(() => Int)
  total!: number;

  @Field(() => [String], { description: "The ward's materials that the poem names." })
  named!: readonly string[];

  @Field(() => String, { nullable: true, description: 'The codex poem whose bonus it earned.' })
  codex!: string | null;

  @Field(() => Int)
  bonusPercent!: number;
}

@ObjectType('Orb')
export class OrbView {
  @Field(() => Int)
  id!: number;

  @Field(() => String, { description: 'The id of the item that it is a kind of.' })
  base!: string;

  @Field(() => Int)
  tier!: number;

  @Field(() => [String])
  traits!: readonly string[];

  @Field(() => [String], { nullable: 'items' })
  ward!: readonly (string | null)[];

  @Field(() => String, { nullable: true, description: 'Null once a moderator has removed it.' })
  poem!: string | null;

  @Field(() => PoemScoreView)
  score!: PoemScoreView;

  @Field(() => String, {
    nullable: true,
    description: 'The path of an SVG. Null until it has been drawn.',
  })
  pictureUrl!: string | null;
}
