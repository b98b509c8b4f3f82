'use client';

import { ReadDaily } from '@chaosforge/client/daily';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useQuery } from '@/api/use-query';
import { Glyph } from '@/art';
import { BoardView } from '@/boards/board-view';
import type { Chapter } from '@/boards/chapters';
import { Filters, KindFilter, LeagueFilter } from '@/boards/filters';
import { dayScopeOf } from '@/boards/scope';
import { useAddress } from '@/boards/use-address';
import { Refused } from '@/refusal/refused';
import { useKeptForBack } from '@/shell/kept-for-back';
import { Button } from '@/ui/button';
import { Loading, Notice } from '@/ui/notice';
import { Page } from '@/ui/panel';
import { Archive } from './archive';
import { DailyBanner } from './daily-banner';
import type { Loan } from './loans';
import { PlayingNow } from './playing-now';
import { Tower } from './tower';

interface DailyPageProps {
  readonly chapters: readonly Chapter[];
  readonly loans: readonly Loan[];
}

export function DailyPage({ chapters, loans }: DailyPageProps): ReactNode {
  const t = useTranslations('daily');
  const format = useFormatter();
  const { address, go } = useAddress();
  const { day, league } = address;
  const { data, error, reload } = useKeptForBack(`daily ${day}`, useQuery(ReadDaily, { day }));
  const daily = data?.daily;
  const today = data?.now.slice(0, 'YYYY-MM-DD'.length);

  const toToday = day !== undefined && day !== today && (
    <Button onClick={() => go({ day: undefined })}>
      <Glyph name="calendar" /> {t('today')}
    </Button>
  );

  return (
    <Page title={t('title')} lead={t('lead')} actions={toToday}>
      {error && <Refused error={error} onRetry={reload} badInput={t('noSuchDay')} />}
      {!data && !error && <Loading />}
      {daily === null && <Notice>{t('noSuchDay')}</Notice>}
      {daily && (
        <>
          <DailyBanner
            key={daily.day}
            daily={daily}
            open={daily.day === today}
            spec={chapters[daily.chapter - 1]}
            onEnd={reload}
          />
          <Filters>
            <KindFilter />
            <LeagueFilter />
          </Filters>
          <BoardView
            title={t('board', {
              date: format.dateTime(new Date(daily.day), { dateStyle: 'medium' }),
            })}
            scope={dayScopeOf(daily, address)}
          />
          {daily.openBook && daily.day === today && <PlayingNow chapters={chapters} />}
          {daily.openBook && (
            <Tower
              key={`tower ${daily.day}`}
              daily={daily}
              loan={loans.find(
                ({ ruleset, chapter }) => ruleset === daily.ruleset && chapter === daily.chapter,
              )}
            />
          )}
        </>
      )}
      {today && (
        <Archive key={`${today} ${league}`} today={today} league={league} chapters={chapters} />
      )}
    </Page>
  );
}
