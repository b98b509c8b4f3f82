import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { FloorResult } from '@/race/floor-result';
import styles from './cards.module.css';
import { newLeaderOf, type FoughtFloor } from './floors';
import { Name, Place } from './name';
import type { Moment } from './use-moment';

const LINES_MAX = 8;

interface FloorOrderProps {
  readonly moment: Moment;
  readonly floor: FoughtFloor;
}

/** How the best came in on a floor, and what that has done to the lead. */
export function FloorOrder({ moment, floor }: FloorOrderProps): ReactNode {
  const t = useTranslations('broadcast');
  const [first, second] = floor.scores;
  const leader = newLeaderOf(floor);
  const nameOf = (id: string) => () => <Name moment={moment} id={id} />;
  return (
    <div className={styles.card}>
      <p className={styles.kicker}>
        {t(floor.boss ? 'order.boss' : 'order.title', { floor: floor.number })}
      </p>
      <h3 className={styles.title}>
        {first && second?.place !== 1
          ? t.rich('order.takes', { name: nameOf(first.id) })
          : t('order.tie')}
      </h3>
      {leader !== undefined && (
        <p className={styles.news}>
          <Glyph name="crown" /> {t.rich('order.lead', { name: nameOf(leader) })}
        </p>
      )}
      <ol className={styles.order}>
        {floor.scores.slice(0, LINES_MAX).map((score, index) => (
          <li key={score.id} style={{ '--index': index }}>
            <Place place={score.place} />
            <Name moment={moment} id={score.id} />
            <FloorResult score={score} />
            <b>{t('gained', { points: score.points })}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}
