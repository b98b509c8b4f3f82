import type { TowerFloor } from '@chaosforge/engine';
import { Field, Int, ObjectType } from '@nestjs/graphql';

@ObjectType()
export class TowerFoe {
  @Field(() => String, { description: "The monster's id." })
  monster!: string;

  @Field(() => String)
  tier!: string;
}

@ObjectType()
export class TowerOffer {
  @Field(() => String, { description: 'The id of what is for sale.' })
  item!: string;

  @Field(() => Int)
  tier!: number;

  @Field(() => Int, { description: 'Before any discount.' })
  price!: number;
}

@ObjectType('TowerFloor')
export class TowerFloorView {
  @Field(() => Int, { description: 'The global floor.' })
  readonly floor: number;

  @Field(() => [TowerFoe])
  readonly foes: TowerFoe[];

  @Field(() => [TowerOffer], { description: 'The opening shop, before any reroll or lock.' })
  readonly offers: TowerOffer[];

  constructor({ floor, foes, offers }: TowerFloor) {
    this.floor = floor;
    this.foes = foes.map(({ spec, tier }) => ({ monster: spec.id, tier }));
    this.offers = offers.map(({ spec, tier, price }) => ({ item: spec.id, tier, price }));
  }
}
