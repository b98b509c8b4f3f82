import { RaceRecordStore } from '@chaosforge/domain/race-records';
import { batchedBy } from '@chaosforge/platform';
import { ResolveField, Resolver } from '@nestjs/graphql';
import { RaceView } from './race.types.js';

@Resolver(() => RaceView)
export class RecordResolver {
  private readonly recorded = batchedBy<{ raceId: string }>(
    ({ raceId }) => raceId,
    (raceIds) => this.records.recorded(raceIds),
  );

  constructor(private readonly records: RaceRecordStore) {}

  @ResolveField(() => String, {
    nullable: true,
    description: 'The path of its signed record, once a worker has verified every run.',
  })
  async recordUrl({ id, status }: RaceView): Promise<string | null> {
    return status === 'FINISHED' && (await this.recorded(id)) ? `/api/races/${id}/record` : null;
  }
}
