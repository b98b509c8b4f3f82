import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { FloorResult } from '@/race/floor-result';
import styles from './broadcast.module.css';
import { Name } from './name';
import type { Moment } from './use-moment';

/** Who took each floor whose battles the spectator has seen, latest first. */
export function FloorWinners({ moment }: { readonly moment: Moment }): ReactNode {
  const t = useTranslations();
  const { schedule, floor, fighting, atPodium } = moment;
  const seen = atPodium ? undefined : (floor?.number ?? 0) - Number(fighting);
  const winners = schedule.floors.slice(0, seen).flatMap(({ scores }) => scores.slice(0, 1));
  if (winners.length === 0) return null;
  return (
    <div className={styles.winners}>
      <h3>{t('broadcast.winners')}</h3>
      {winners.reverse().map((score) => (
        <p key={score.floor}>
          <span className="text-dim">{t('battle.floor', { floor: score.floor })}</span>
          <Name moment={moment} id={score.id} />
          {score.won && <FloorResult score={score} />}
        </p>
      ))}
    </div>
  );
}
