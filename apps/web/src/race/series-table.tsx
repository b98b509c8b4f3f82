import { ReadSeriesTable, type ReadSeriesTableQuery } from '@chaosforge/client/races';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useSession } from '@/api/session';
import { useQuery, type QueryState } from '@/api/use-query';
import { Glyph } from '@/art';
import { Loading } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import type { Race } from './live-race';
import { PointsTable } from './points-table';
import styles from './race-banner.module.css';
import { RaceRefused } from './race-refused';
import { RacerName } from './racer-name';

/** The table of a race's series. It is not asked for if that has only one race. */
export function useSeries(race: Race): QueryState<ReadSeriesTableQuery> {
  // Joining a lobby changes no table, but a disqualification does.
  const revision = race.status === 'FINISHED' ? race.version : 0;
  return useQuery(race.series > 1 ? ReadSeriesTable : null, { id: race.id }, revision);
}

interface SeriesProps {
  readonly race: Race;
  readonly series: QueryState<ReadSeriesTableQuery>;
}

/** Shows once the last race is run, unless first place is shared. */
export function SeriesWinner({ race, series }: SeriesProps): ReactNode {
  const t = useTranslations('raceRoom.series');
  const [winner, ...sharers] =
    series.data?.race?.seriesTable.filter(({ place }) => place === 1) ?? [];
  if (!winner || sharers.length > 0 || race.number < race.series) return null;
  return (
    <h2 className={styles.winner}>
      <Glyph name="trophy" /> {t.rich('winner', { name: () => <RacerName racer={winner} /> })}
    </h2>
  );
}

export function SeriesTable({ race, series: { data, error, reload } }: SeriesProps): ReactNode {
  const t = useTranslations('raceRoom.series');
  const { me } = useSession();
  const table = data?.race?.seriesTable;
  return (
    <Panel title={t('title')}>
      {error && <RaceRefused error={error} onRetry={reload} />}
      {!table && !error && <Loading />}
      {table && (
        <PointsTable
          label={t('title')}
          columns={Array.from({ length: race.series }, (_, at) => t('race', { number: at + 1 }))}
          rows={table.map((row) => ({
            ...row,
            parts: row.pointsByRace,
            mine: row.player !== null && row.player.id === me?.id,
          }))}
        />
      )}
    </Panel>
  );
}
