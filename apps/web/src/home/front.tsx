'use client';

import { ReadFrontPage, type GuideFragment } from '@chaosforge/client/live';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Chapter } from '@/boards/chapters';
import { cardsOf } from '@/live/guide-cards';
import { usePolled } from '@/live/use-polled';
import { RunCards } from '@/runs/run-card';
import { LinkButton } from '@/ui/button';
import { featuresOf } from './features';
import styles from './home.module.css';
import { DailyPanel, RatingsPanel, RecordsPanel } from './panels';
import { Screen } from './screen';

const CARDS_MAX = 4;

interface FrontProps {
  readonly chapters: readonly Chapter[];
  /** What stands beside the battle. */
  readonly children: ReactNode;
}

/** All of the home page that changes. If the API does not answer, the exhibition still plays. */
export function Front({ chapters, children }: FrontProps): ReactNode {
  const { data } = usePolled(ReadFrontPage, {});
  return (
    <>
      <div className={styles.hero}>
        {children}
        <Screen features={data ? featuresOf(data) : []} chapters={chapters} />
      </div>
      {data && (
        <div className={styles.column}>
          <OnNow guide={data} chapters={chapters} />
          <div className={styles.panels}>
            {data.daily && <DailyPanel daily={data.daily} chapters={chapters} />}
            <RatingsPanel entries={data.ratings.entries.nodes} />
            <RecordsPanel runs={data.latestRecords} />
          </div>
        </div>
      )}
    </>
  );
}

function OnNow({
  guide,
  chapters,
}: Pick<FrontProps, 'chapters'> & { readonly guide: GuideFragment }): ReactNode {
  const t = useTranslations('home.on');
  const { races, rooms, runs, recentRaces, recentRuns } = cardsOf(guide, chapters);
  // One of each kind comes first, so that many races do not crowd out the rooms to join.
  const kinds = [races, rooms, runs];
  const now = [
    ...kinds.flatMap((cards) => cards.slice(0, 1)),
    ...kinds.flatMap((cards) => cards.slice(1)),
  ];
  const cards = [...now, ...recentRaces, ...recentRuns].slice(0, CARDS_MAX);
  if (cards.length === 0) return null;
  const title = t(now.length > 0 ? 'now' : 'lately');
  return (
    <section className={styles.onNow} aria-label={title}>
      <h2>{title}</h2>
      <LinkButton size="small" tone="quiet" href="/live" prefetch={false}>
        {t('all')}
      </LinkButton>
      <RunCards>{cards}</RunCards>
    </section>
  );
}
