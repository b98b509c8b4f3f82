import type { RaceCardFragment } from '@chaosforge/client/live';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Backdrop, Glyph, Icon } from '@/art';
import type { Chapter } from '@/boards/chapters';
import { raceHref, replayHref } from '@/race/race-href';
import { roman } from '@/run-view/roman';
import card from '@/runs/run-card.module.css';
import styles from './live.module.css';

interface RaceCardProps {
  readonly race: RaceCardFragment;
  readonly chapters: readonly Chapter[];
}

/** A race in its biome, shaped as a run's card is. The whole card leads to its page. */
export function RaceCard({ race, chapters }: RaceCardProps): ReactNode {
  const t = useTranslations('guide.race');
  const { status, floor, floors, racers } = race;
  const chapter = chapters[race.chapter - 1];
  const names = racers.flatMap(({ policy, player }) => (policy === null && player?.name) || []);
  return (
    <li>
      <Link
        href={status === 'FINISHED' ? replayHref(race.id, { outcomeHidden: true }) : raceHref(race)}
        prefetch={false}
        className={card.card}
      >
        <span className={card.picture}>
          {chapter && <Backdrop biome={chapter.biome} />}
          {chapter?.boss && <Icon kind="monster" id={chapter.boss} className={card.boss} />}
          <strong>
            {status !== 'FINISHED' && <i className={styles.dot} data-status={status} />}
            {t(status === 'RACING' || status === 'LOBBY' ? status : 'FINISHED', { floor, floors })}
          </strong>
          <span className={styles.racers}>
            <Glyph name="players" /> {t('racers', { count: racers.length })}
          </span>
        </span>
        <span className={card.line}>
          <b>
            {names.map((name, index) => (
              <span key={name}>
                {index > 0 && ' · '}
                <bdi>{name}</bdi>
              </span>
            ))}
          </b>
        </span>
        <span className={card.line}>
          <span>
            {t(race.kind)} {roman(race.chapter)}
          </span>
          <span className="text-info">{t(status === 'LOBBY' ? 'join' : 'watch')}</span>
        </span>
      </Link>
    </li>
  );
}
