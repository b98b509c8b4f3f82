import { ReadPlayerRating } from '@chaosforge/client/ratings';
import { useFormatter, useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useQuery } from '@/api/use-query';
import { hrefOf } from '@/boards/address';
import { Refused } from '@/refusal/refused';
import { Panel } from '@/ui/panel';
import styles from './races.module.css';

/** So that a small change does not look like a cliff. */
const SPAN_MIN = 250;

/** A player's rating and how it came about. It shows nothing before a rated race. */
export function Rating({ name, bot }: { readonly name: string; readonly bot: boolean }): ReactNode {
  const t = useTranslations('profile.rating');
  const format = useFormatter();
  const { data, error, reload } = useQuery(ReadPlayerRating, { name });
  if (error) return <Refused error={error} onRetry={reload} />;
  if (!data?.player?.rating) return null;
  const { value, provisional, races, rank } = data.player.rating;
  const history = data.player.ratingHistory.toReversed();
  const league = bot ? 'BOT' : 'HUMAN';
  return (
    <Panel title={t('title')}>
      <p className={styles.rating}>
        <strong>{format.number(value)}</strong>
        {rank !== null && (
          <Link href={hrefOf('/leaderboards', { mode: 'RATINGS', league, rank })} prefetch={false}>
            {t('rank', { rank })}
          </Link>
        )}
        <small>{t(provisional ? 'provisional' : 'races', { races })}</small>
      </p>
      {history[0] && <History values={[history[0].before, ...history.map(({ after }) => after)]} />}
    </Panel>
  );
}

/** The list of races has each change as a figure. */
function History({ values }: { readonly values: readonly number[] }): ReactNode {
  const t = useTranslations('profile.rating');
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const [width, height] = [values.length - 1, Math.max(SPAN_MIN, most - least)];
  const line = values.map((value, race) => `${race},${most - value}`).join(' ');
  return (
    <figure className={styles.history}>
      <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden>
        <polygon points={`0,${height} ${line} ${width},${height}`} />
        <polyline points={line} />
      </svg>
      <figcaption>
        <small>{t('history', { races: width, least, most })}</small>
      </figcaption>
    </figure>
  );
}
