'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { Button, LinkButton } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { Page } from '@/ui/panel';
import { Segmented } from '@/ui/segmented';
import { MODES } from './address';
import type { Scope } from './board-api';
import { BoardView } from './board-view';
import type { Chapter } from './chapters';
import { ChapterFilter, Filters, KindFilter, LeagueFilter, PeriodFilter } from './filters';
import { useAddress } from './use-address';
import { useChapterName } from './use-chapter-name';

interface LeaderboardsProps {
  readonly chapters: readonly Chapter[];
  readonly currentRuleset: number;
}

export function Leaderboards({ chapters, currentRuleset }: LeaderboardsProps): ReactNode {
  const t = useTranslations('boards');
  const nameOf = useChapterName();
  const { address, go } = useAddress();
  const { mode, chapter, kind, league, period, key, ruleset = currentRuleset } = address;
  const byChapter = mode !== 'COMMANDERS';
  const scope: Scope = byChapter
    ? { mode, chapter, kind, league, period, periodKey: key, ruleset }
    : { league };
  const spec = chapters[chapter - 1];

  return (
    <Page
      title={t('title')}
      lead={t(`lead.${mode}`)}
      actions={
        <Segmented
          label={t('mode.label')}
          value={mode}
          options={MODES.map((value) => ({ value, label: t(`mode.${value}`) }))}
          onChange={(chosen) => go({ mode: chosen })}
        />
      }
    >
      {byChapter && <ChapterFilter chapters={chapters} />}
      <Filters>
        {byChapter && <KindFilter />}
        <LeagueFilter />
        {byChapter && <PeriodFilter />}
      </Filters>
      {byChapter && ruleset !== currentRuleset && (
        <Notice
          action={
            <Button size="small" onClick={() => go({ ruleset: undefined })}>
              {t('currentRules')}
            </Button>
          }
        >
          {t('otherRules', { ruleset })}
        </Notice>
      )}
      <BoardView
        title={byChapter && spec ? nameOf(spec) : t(`mode.${mode}`)}
        scope={scope}
        invitation={
          <LinkButton
            tone="brass"
            href={mode === 'DAILY' ? '/daily' : `/play?chapter=${chapter}`}
            prefetch={false}
          >
            <Glyph name="fight" /> {t('play')}
          </LinkButton>
        }
      />
    </Page>
  );
}
