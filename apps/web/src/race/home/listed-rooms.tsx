import { ListedRaces } from '@chaosforge/client/races';
import { RACE_BOUNDS } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useEffect, type ReactNode } from 'react';
import { useQuery } from '@/api/use-query';
import { Glyph } from '@/art';
import type { Chapter } from '@/boards/chapters';
import { Loading } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import { raceHref } from '../race-href';
import { RaceRefused } from '../race-refused';
import { RaceTerms } from '../race-terms';
import styles from './home.module.css';

const REFRESH_MS = 10_000;

export function ListedRooms({ chapters }: { readonly chapters: readonly Chapter[] }): ReactNode {
  const t = useTranslations('raceRoom');
  const home = useTranslations('raceHome.listed');
  const { data, error, reload } = useQuery(ListedRaces);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [reload]);

  return (
    <Panel title={home('title')}>
      {error && <RaceRefused error={error} onRetry={reload} />}
      {!data && !error && <Loading />}
      {data?.listedRaces.length === 0 && <p className="text-dim">{home('none')}</p>}
      <ul className={styles.rooms}>
        {data?.listedRaces.map((race) => {
          const hostName = race.racers.find(({ host }) => host)?.player?.name;
          return (
            <li key={race.id}>
              <Link href={raceHref(race)} prefetch={false}>
                <b>
                  {hostName
                    ? t.rich('roomOf', { name: () => <bdi>{hostName}</bdi> })
                    : t('kind.ROOM')}
                </b>
                <span>
                  <Glyph name="players" label={t('seats.title')} />{' '}
                  {t('seats.count', { count: race.racers.length, max: RACE_BOUNDS.racers.max })}
                </span>
                <RaceTerms race={race} chapter={chapters[race.chapter - 1]} />
              </Link>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
