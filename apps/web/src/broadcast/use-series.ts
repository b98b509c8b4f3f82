import { ReadSeriesTable, type ReadSeriesTableQuery } from '@chaosforge/client/races';
import { useQuery } from '@/api/use-query';

type SeriesTable = NonNullable<ReadSeriesTableQuery['race']>['seriesTable'];

/** A series' table as it stood after one of its races. It is empty until it has come, and for null. */
export function useSeriesAfter(raceId: string | null): SeriesTable {
  const { data } = useQuery(raceId === null ? null : ReadSeriesTable, { id: raceId ?? '' });
  return data?.race?.seriesTable ?? [];
}
