import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useChapterName } from '@/boards/use-chapter-name';
import type { RaceChapter } from '@/race/race-chapters';
import { RaceSquad } from '@/race/race-squad';
import { RacerName } from '@/race/racer-name';
import styles from './cards.module.css';
import { racerOf, type Moment } from './use-moment';
import { useSeriesAfter } from './use-series';

/** With more racers than this, the line-up has no room for their squads. */
const SQUADS_MAX = 12;

interface LineUpProps {
  readonly moment: Moment;
  readonly chapter: RaceChapter;
}

/** Who races, and for what. It shows until the first battles. */
export function LineUp({ moment, chapter }: LineUpProps): ReactNode {
  const t = useTranslations('broadcast');
  const chapterName = useChapterName();
  const racers = moment.rows.flatMap(({ id }) => racerOf(moment, id) ?? []);
  const { floors, number, previousRaceId } = moment.live.race;
  const series = useSeriesAfter(number > 1 ? previousRaceId : null);
  const roomy = racers.length <= SQUADS_MAX;
  return (
    <div className={styles.card}>
      <p className={styles.kicker}>{t('lineUp', { count: racers.length, floors })}</p>
      <h3 className={styles.title}>{chapterName(chapter)}</h3>
      <p className={styles.facts}>{t(series.length > 0 ? 'series.soFar' : 'rules')}</p>
      <ul className={styles.lineUp} data-roomy={roomy || undefined}>
        {racers.map((racer, index) => (
          <li key={racer.id} style={{ '--index': index / Math.ceil(racers.length / 8) }}>
            {roomy && <RaceSquad racer={racer} chapter={chapter} />}
            <span>
              <RacerName racer={racer} />
              <b>{series.find(({ player }) => player && player.id === racer.player?.id)?.points}</b>
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
