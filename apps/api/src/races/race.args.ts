import { DEFAULT_RACE_TERMS, type RaceTerms } from '@chaosforge/engine';
import { ArgsType, Field, ID, Int } from '@nestjs/graphql';
import { JsonScalar } from '../graphql/json.js';

type GivenTerms = { [Term in keyof RaceTerms]?: number | null };

/** Without those that were left out, or given as null. */
export function termsIn({ chapter, floors, shopSeconds, series }: GivenTerms): Partial<RaceTerms> {
  const terms = Object.entries({ chapter, floors, shopSeconds, series });
  return Object.fromEntries(terms.filter(([, value]) => typeof value === 'number'));
}

@ArgsType()
export class CreateRaceArgs {
  @Field(() => Int, { nullable: true, defaultValue: DEFAULT_RACE_TERMS.chapter })
  chapter?: number | null;

  @Field(() => Int, {
    nullable: true,
    defaultValue: DEFAULT_RACE_TERMS.floors,
    description: '5 or 10.',
  })
  floors?: number | null;

  @Field(() => Int, {
    nullable: true,
    defaultValue: DEFAULT_RACE_TERMS.shopSeconds,
    description: '30 to 180.',
  })
  shopSeconds?: number | null;

  @Field(() => Int, {
    nullable: true,
    defaultValue: DEFAULT_RACE_TERMS.series,
    description: '1 to 7 races.',
  })
  series?: number | null;
}

@ArgsType()
export class RaceTermsArgs {
  @Field(() => ID)
  id!: string;

  @Field(() => Int, { nullable: true, description: 'A change resets every draft.' })
  chapter?: number | null;

  @Field(() => Int, { nullable: true })
  floors?: number | null;

  @Field(() => Int, { nullable: true })
  shopSeconds?: number | null;

  @Field(() => Int, { nullable: true })
  series?: number | null;
}

@ArgsType()
export class CommitArgs {
  @Field(() => ID)
  id!: string;

  @Field(() => Int, { description: 'The index in the log of the first action sent.' })
  from!: number;

  @Field(() => [JsonScalar])
  actions!: unknown[];
}
