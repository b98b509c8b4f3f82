'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useSession } from '@/api/session';
import { Glyph } from '@/art';
import type { Chapter } from '@/boards/chapters';
import { Refused } from '@/refusal/refused';
import { LinkButton } from '@/ui/button';
import { Loading } from '@/ui/notice';
import { Page, Panel } from '@/ui/panel';
import { LiveCards, useLiveRuns } from './live-runs';
import { WatchSwitch } from './watch-switch';

/** The runs under way, furthest first. */
export function Live({ chapters }: { readonly chapters: readonly Chapter[] }): ReactNode {
  const t = useTranslations('live');
  const { me } = useSession();
  const { data, error, reload } = useLiveRuns();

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
        <LiveCards runs={data?.liveRuns ?? []} chapters={chapters} />
      )}
      {me && <WatchSwitch key={me.id} />}
    </Page>
  );
}
