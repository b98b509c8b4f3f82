import { Field, ObjectType } from '@nestjs/graphql';

@ObjectType('Looks', { description: 'The id of the cosmetic that is worn, of each kind.' })
export class LooksView {
  @Field(() => String, { nullable: true })
  member?: string;

  @Field(() => String, { nullable: true })
  artifact?: string;

  @Field(() => String, { nullable: true })
  satchel?: string;

  @Field(() => String, { nullable: true })
  effect?: string;

  @Field(() => String, { nullable: true })
  theme?: string;

  @Field(() => String, { nullable: true })
  frame?: string;
}
