'use client';

import { ReadGuide, type GuideFragment } from '@chaosforge/client/live';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useSession } from '@/api/session';
import { Glyph } from '@/art';
import type { Chapter } from '@/boards/chapters';
import { Refused } from '@/refusal/refused';
import { RunCards } from '@/runs/run-card';
import { LinkButton } from '@/ui/button';
import { Loading, Notice } from '@/ui/notice';
import { Page } from '@/ui/panel';
import { ForStreamers } from './for-streamers';
import { cardsOf } from './guide-cards';
import styles from './live.module.css';
import { usePolled } from './use-polled';
import { WatchSwitch } from './watch-switch';

/** With fewer than a row of live cards, recordings are offered too. */
const ROW_CARDS = 4;

interface LiveProps {
  readonly chapters: readonly Chapter[];
}

/** All that there is to watch. */
export function Live({ chapters }: LiveProps): ReactNode {
  const t = useTranslations('guide');
  const live = useTranslations('live');
  const { me } = useSession();
  const { data: guide, error, reload } = usePolled(ReadGuide, {});

  const actions = (
    <LinkButton tone="brass" href="/live/tv" prefetch={false}>
      <Glyph name="play" /> {t('tv.title')}
    </LinkButton>
  );
  return (
    <Page title={live('title')} lead={t('lead')} actions={actions}>
      {error && <Refused error={error} onRetry={reload} />}
      {guide ? <Shelves {...{ guide, chapters }} /> : !error && <Loading />}
      <ForStreamers key={me?.name} own={me?.name} />
      {me && <WatchSwitch key={me.id} />}
    </Page>
  );
}

function Shelves({ guide, chapters }: LiveProps & { readonly guide: GuideFragment }): ReactNode {
  const t = useTranslations('guide');
  const { races, rooms, runs, ...past } = cardsOf(guide, chapters);
  const liveCount = races.length + runs.length;
  const shelves = [
    ['races', [...races, ...rooms]],
    ['runs', runs],
    ['recentRaces', liveCount < ROW_CARDS ? past.recentRaces : []],
    [
      'recentRuns',
      liveCount < ROW_CARDS ? [...past.records, ...past.recentRuns].slice(0, 2 * ROW_CARDS) : [],
    ],
  ] as const;
  const play = (
    <LinkButton size="small" href="/play" prefetch={false}>
      {t('start')}
    </LinkButton>
  );
  return (
    <>
      {liveCount === 0 && <Notice action={play}>{t('nobody')}</Notice>}
      {shelves.map(
        ([name, cards]) =>
          cards.length > 0 && (
            <section key={name} className={styles.shelf} aria-label={t(`shelf.${name}`)}>
              <h2>{t(`shelf.${name}`)}</h2>
              <RunCards>{cards}</RunCards>
            </section>
          ),
      )}
    </>
  );
}
