import { LiveRuns, type LiveRunsQuery } from '@chaosforge/client/live';
import type { RankedMode } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useEffect, type ReactNode } from 'react';
import { useQuery, type QueryState } from '@/api/use-query';
import { floorNumberOf } from '@/battle/floor-number';
import type { Chapter } from '@/boards/chapters';
import { RunCard, RunCards } from '@/runs/run-card';
import styles from './live.module.css';

const REFRESH_MS = 5_000;

/** The runs under way, furthest first, asked for again while the tab is in view. */
export function useLiveRuns(mode?: RankedMode): QueryState<LiveRunsQuery> {
  const query = useQuery(LiveRuns, { mode });
  const { loading, reload } = query;
  useEffect(() => {
    if (loading) return;
    const timer = setInterval(() => document.hidden || reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [loading, reload]);
  return query;
}

interface LiveCardsProps {
  readonly runs: LiveRunsQuery['liveRuns'];
  readonly chapters: readonly Chapter[];
}

export function LiveCards({ runs, chapters }: LiveCardsProps): ReactNode {
  const t = useTranslations('live');
  return (
    <RunCards>
      {runs.map(({ run, floor, spectators }) => (
        <RunCard
          key={run.id}
          {...{ run, chapters }}
          headline={
            <>
              <i className={styles.dot} /> {t('floor', { floor: floorNumberOf(run, floor) })}
            </>
          }
        >
          <span className="text-warn">{t('unverified')}</span>
          <span>{t('spectators', { count: spectators })}</span>
        </RunCard>
      ))}
    </RunCards>
  );
}
