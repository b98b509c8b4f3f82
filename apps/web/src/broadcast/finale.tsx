import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { RaceChapter } from '@/race/race-chapters';
import { RacerName } from '@/race/racer-name';
import { Podium } from '@/race/results/podium';
import styles from './cards.module.css';
import { Name } from './name';
import { racerOf, type Moment } from './use-moment';
import { useSeriesAfter } from './use-series';

interface FinaleProps {
  readonly moment: Moment;
  readonly chapter: RaceChapter;
}

/** The podium, or word that there will be none. */
export function Finale({ moment, chapter }: FinaleProps): ReactNode {
  const t = useTranslations('broadcast');
  const racers = moment.atPodium ? moment.rows.flatMap(({ id }) => racerOf(moment, id) ?? []) : [];
  const [first, second] = racers;
  const { id, number, series } = moment.live.race;
  const [leader, runnerUp] = useSeriesAfter(series > 1 && moment.atPodium ? id : null);

  function title(): ReactNode {
    if (!first) return t('noResult');
    if (second?.place === 1) return t('tie');
    return t.rich('wins', { name: () => <Name moment={moment} id={first.id} /> });
  }

  return (
    <div className={styles.card}>
      <h3 className={styles.title}>{title()}</h3>
      {leader && runnerUp?.place !== 1 && (
        <p className={styles.news}>
          {t.rich(number < series ? 'series.leads' : 'series.wins', {
            name: () => <RacerName racer={leader} />,
          })}
        </p>
      )}
      {first && (
        <div className={styles.podium}>
          <Podium racers={racers} chapter={chapter} />
        </div>
      )}
    </div>
  );
}
