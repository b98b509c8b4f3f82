'use client';

import { LiveRuns } from '@chaosforge/client/live';
import { useTranslations } from 'next-intl';
import { useEffect, type ReactNode } from 'react';
import { useSession } from '@/api/session';
import { useQuery } from '@/api/use-query';
import { Glyph } from '@/art';
import { floorNumberOf } from '@/battle/floor-number';
import type { Chapter } from '@/boards/chapters';
import { Refused } from '@/refusal/refused';
import { RunCard, RunCards } from '@/runs/run-card';
import { LinkButton } from '@/ui/button';
import { Loading } from '@/ui/notice';
import { Page, Panel } from '@/ui/panel';
import styles from './live.module.css';
import { WatchSwitch } from './watch-switch';

const REFRESH_MS = 5_000;

/** The runs under way, furthest first. */
export function Live({ chapters }: { readonly chapters: readonly Chapter[] }): ReactNode {
  const t = useTranslations('live');
  const { me } = useSession();
  const { data, error, loading, reload } = useQuery(LiveRuns);
  useEffect(() => {
    if (loading) return;
    const timer = setInterval(() => document.hidden || reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [loading, reload]);

  const actions = (
    <LinkButton tone="brass" href="/live/tv" prefetch={false}>
      <Glyph name="play" /> {t('tv')}
    </LinkButton>
  );
  return (
    <Page title={t('title')} lead={t('lead')} actions={actions}>
      {error && <Refused error={error} onRetry={reload} />}
      {!data && !error && <Loading />}
      {data?.liveRuns.length === 0 ? (
        <Panel className="empty-panel">
          <Glyph name="eye" size={56} />
          <p>{t('nobody')}</p>
          <LinkButton href="/runs" prefetch={false}>
            {t('replays')}
          </LinkButton>
        </Panel>
      ) : (
        <RunCards>
          {data?.liveRuns.map(({ run, floor, spectators }) => (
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
      )}
      {me && <WatchSwitch key={me.id} />}
    </Page>
  );
}
