'use client';

import { NextOnTv } from '@chaosforge/client/theatre';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useQuery } from '../api/use-query';
import { Glyph } from '../art';
import { Refused } from '../refusal/refused';
import { RunPage } from '../theatre/run-page';
import { useAutoAdvance } from '../theatre/viewer-options';
import { LinkButton } from '../ui/button';
import { Loading } from '../ui/notice';
import { Page, Panel } from '../ui/panel';

/** Plays what the server picks, and asks again whenever that has nothing more to show. */
export function Tv(): ReactNode {
  const t = useTranslations('live');
  const [after, setAfter] = useState<string>();
  const { data, error, reload } = useQuery(NextOnTv, { after });
  const run = data?.tv;
  function onNext(): void {
    if (run) setAfter(run.id);
    reload();
  }
  useAutoAdvance(!run, { onIdle: onNext });

  // A finished run that is picked again starts again. A live one keeps playing.
  const [view, setView] = useState({ data, count: 0 });
  if (view.data !== data) setView({ data, count: view.count + (run?.replayUrl ? 1 : 0) });

  if (run) return <RunPage key={view.count} run={run} onIdle={onNext} />;
  return (
    <Page title={t('tv')} narrow>
      {error && <Refused error={error} onRetry={reload} />}
      {data && (
        <Panel className="empty-panel">
          <Glyph name="eye" size={56} />
          <p>{t('offAir')}</p>
          <LinkButton tone="brass" href="/play" prefetch={false}>
            {t('play')}
          </LinkButton>
        </Panel>
      )}
      {!data && !error && <Loading />}
    </Page>
  );
}
