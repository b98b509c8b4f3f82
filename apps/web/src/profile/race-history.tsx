import { ListPlayerRaces, type ListPlayerRacesQuery } from '@chaosforge/client/ratings';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { batchOf, GrowingList } from '@/boards/growing-list';
import { Rank } from '@/boards/rank';
import { useList } from '@/boards/use-list';
import { raceHref } from '@/race/race-href';
import { RatingChange } from '@/race/rating-change';
import { roman } from '@/run-view/roman';
import { Panel } from '@/ui/panel';
import { LocalTime } from '@/ui/times';
import styles from './races.module.css';

type PastRace = NonNullable<ListPlayerRacesQuery['player']>['races']['nodes'][number];

export function RaceHistory({ name }: { readonly name: string }): ReactNode {
  const t = useTranslations('profile.races');
  const list = useList(
    ListPlayerRaces,
    (after) => ({ name, after }),
    ({ player }) => batchOf(player?.races),
  );
  return (
    <Panel title={t('title')}>
      <GrowingList {...list} empty={t('none')}>
        {(racers) => (
          <ol className={styles.races}>
            {racers.map((racer) => (
              <Line key={racer.id} racer={racer} />
            ))}
          </ol>
        )}
      </GrowingList>
    </Panel>
  );
}

function Line({ racer }: { readonly racer: PastRace }): ReactNode {
  const t = useTranslations('profile.races');
  const { race, fate, points, ratingChange } = racer;
  const place = race.status === 'FINISHED' ? racer.place : null;

  function outcome(): string {
    if (race.status !== 'FINISHED') return t('cancelled');
    return fate === 'RACING' ? t('result', { points, count: race.racerCount }) : t(`fate.${fate}`);
  }

  return (
    <li>
      <span className={styles.place}>{place === null ? '–' : <Rank rank={place} />}</span>
      <div>
        <Link href={raceHref(race)} prefetch={false}>
          {t(`kind.${race.kind}`)} {roman(race.chapter)}
        </Link>
        {race.endedAt && <LocalTime time={race.endedAt} />}
      </div>
      <small>{outcome()}</small>
      <span className={styles.change}>
        {ratingChange && <RatingChange change={ratingChange.change} />}
      </span>
    </li>
  );
}
