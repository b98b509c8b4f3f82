import { ResolveField, Resolver } from '@nestjs/graphql';
import { HistogramBucket } from './board.types.js';

@Resolver(() => HistogramBucket)
export class BucketResolver {
  @ResolveField(() => Boolean, { description: "Whether the viewer's entry is among them." })
  async mine({ from, to, ownValue }: HistogramBucket): Promise<boolean> {
    const value = await ownValue();
    return value !== null && value >= from && value < to;
  }
}
