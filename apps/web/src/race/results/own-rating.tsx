import { useFormatter, useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useSession } from '@/api/session';
import type { Racer } from '../live-race';
import { RatingChange } from '../rating-change';
import styles from './results.module.css';
import type { Settlement } from './use-settlement';

interface OwnRatingProps {
  readonly me: Racer;
  readonly settlement: Settlement | undefined;
}

/** What a quick race did to the viewer's rating. */
export function OwnRating({ me, settlement }: OwnRatingProps): ReactNode {
  const t = useTranslations('raceRoom.rating');
  const format = useFormatter();
  const { me: player } = useSession();
  const rated = settlement?.racers.find(({ id }) => id === me.id)?.ratingChange;
  if (!rated) return <p role="status">{t(settlement?.recordUrl ? 'unrated' : 'pending')}</p>;
  return (
    <div role="status" className={styles.rating}>
      <p>
        {t(rated.provisional ? 'provisional' : 'title')}{' '}
        <strong>{format.number(rated.after)}</strong> <RatingChange change={rated.change} />
      </p>
      {player?.guest && (
        <p className="text-note">
          {t.rich('guest', {
            link: (text) => (
              <Link href="/account" prefetch={false}>
                {text}
              </Link>
            ),
          })}
        </p>
      )}
    </div>
  );
}
