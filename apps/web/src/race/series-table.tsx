import { ReadSeriesTable } from '@chaosforge/client/races';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useSession } from '@/api/session';
import { useQuery } from '@/api/use-query';
import { Glyph } from '@/art';
import { Loading } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import type { Race } from './live-race';
import { PointsTable } from './points-table';
import { RaceRefused } from './race-refused';
import { RacerName } from './racer-name';

/** The running table of a race's series, and its winner once the last race is run. */
export function SeriesTable({ race }: { readonly race: Race }): ReactNode {
  const t = useTranslations('raceRoom.series');
  const { me } = useSession();
  const finished = race.status === 'FINISHED';
  // Joining a lobby changes no table, but a disqualification does.
  const revision = finished ? race.version : 0;
  const { data, error, reload } = useQuery(ReadSeriesTable, { id: race.id }, revision);
  const table = data?.race?.seriesTable;
  const [winner, ...sharers] = table?.filter(({ place }) => place === 1) ?? [];
  const isWon = finished && race.number === race.series && sharers.length === 0;
  return (
    <Panel
      title={t('title')}
      actions={
        isWon &&
        winner && (
          <p className="text-warn">
            <Glyph name="trophy" /> {t.rich('winner', { name: () => <RacerName racer={winner} /> })}
          </p>
        )
      }
    >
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
