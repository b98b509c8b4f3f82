import type { RunCardFragment } from '@chaosforge/client/fragments';
import { LiveRuns, type LiveRunsQuery } from '@chaosforge/client/live';
import type { RankedMode } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { QueryState } from '@/api/use-query';
import { Glyph } from '@/art';
import { floorNumberOf } from '@/battle/floor-number';
import type { Chapter } from '@/boards/chapters';
import { RunCard, RunCards } from '@/runs/run-card';
import styles from './live.module.css';
import { usePolled } from './use-polled';

type LiveRun = LiveRunsQuery['liveRuns'][number];

interface InChapters {
  readonly chapters: readonly Chapter[];
}

/** The runs under way, furthest first. */
export function useLiveRuns(mode?: RankedMode): QueryState<LiveRunsQuery> {
  return usePolled(LiveRuns, { mode });
}

export function LiveCard({ run, floor, spectators, chapters }: LiveRun & InChapters): ReactNode {
  const t = useTranslations('live');
  return (
    <RunCard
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
  );
}

export function LiveCards({
  runs,
  chapters,
}: InChapters & { readonly runs: readonly LiveRun[] }): ReactNode {
  return (
    <RunCards>
      {runs.map((live) => (
        <LiveCard key={live.run.id} {...live} chapters={chapters} />
      ))}
    </RunCards>
  );
}

interface ReplayCardProps extends InChapters {
  readonly run: RunCardFragment;
  readonly reason: 'record' | 'recent';
}

export function ReplayCard({ run, reason, chapters }: ReplayCardProps): ReactNode {
  const t = useTranslations('guide');
  const score = useFormatter().number(run.result?.score ?? 0);
  return (
    <RunCard
      {...{ run, chapters }}
      headline={
        <>
          <Glyph name={reason === 'record' ? 'trophy' : 'verified'} /> {score}
        </>
      }
    >
      <span>{t(`reason.${reason}`)}</span>
      <span className="text-info">{t('race.watch')}</span>
    </RunCard>
  );
}
