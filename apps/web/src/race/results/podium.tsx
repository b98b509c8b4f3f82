import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import type { Racer } from '../live-race';
import type { RaceChapter } from '../race-chapters';
import { RaceSquad } from '../race-squad';
import { RacerName } from '../racer-name';
import styles from './podium.module.css';

const STEPS = 3;

interface PodiumProps {
  /** Those with a place, best first. */
  readonly racers: readonly Racer[];
  readonly chapter: RaceChapter;
}

export function Podium({ racers, chapter }: PodiumProps): ReactNode {
  const t = useTranslations();
  return (
    <ol className={styles.podium} aria-label={t('race.podium')}>
      {racers.slice(0, STEPS).map((racer) => (
        <li key={racer.id} data-place={racer.place}>
          {racer.place === 1 && <Glyph name="crown" className={styles.crown} />}
          <RaceSquad racer={racer} chapter={chapter} />
          <RacerName racer={racer} />
          <div className={styles.step}>
            <strong>{racer.place}</strong>
            <span>
              {t.rich('race.points', { points: racer.points, b: (figure) => <b>{figure}</b> })}
            </span>
          </div>
        </li>
      ))}
    </ol>
  );
}
