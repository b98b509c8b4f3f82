'use client';

import { CURRENT_RULESET_ID } from '@chaosforge/content';
import { MODES } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { Button, LinkButton } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { Page } from '@/ui/panel';
import { Segmented } from '@/ui/segmented';
import { BOARD_TABS, hasChapters, type Address } from './address';
import { BoardView } from './board-view';
import type { Chapter } from './chapters';
import {
  ChapterFilter,
  Filters,
  KindFilter,
  LeagueFilter,
  PeriodFilter,
  RulesetFilter,
} from './filters';
import { useAddress } from './use-address';
import type { BoardScope } from './use-board';
import { useChapterName } from './use-chapter-name';

function playHref({ mode, chapter }: Address): string {
  if (mode === 'RATINGS') return '/race';
  const traits = hasChapters(mode) ? MODES[mode] : undefined;
  if (traits?.squad === 'hub') return '/hub';
  return traits?.hasDayBoard ? '/daily' : `/play?chapter=${chapter}`;
}

interface LeaderboardsProps {
  /** The last chapter from which the Depths can begin. */
  readonly lastDepthsStart: number;
  readonly chapters: readonly Chapter[];
}

export function Leaderboards({ chapters, lastDepthsStart }: LeaderboardsProps): ReactNode {
  const t = useTranslations('boards');
  const nameOf = useChapterName();
  const { address, go } = useAddress();
  const { mode, chapter, kind, league, period, key, ruleset = CURRENT_RULESET_ID } = address;
  const byChapter = hasChapters(mode);
  const scope: BoardScope = byChapter
    ? { mode, chapter, kind, league, period, periodKey: key, ruleset }
    : { league, rated: mode === 'RATINGS' };
  const spec = chapters[chapter - 1];
  const chaptersOf = (shown: Address['mode']): readonly Chapter[] =>
    hasChapters(shown) && MODES[shown].spansChapters
      ? chapters.slice(0, lastDepthsStart)
      : chapters;

  return (
    <Page
      title={t('title')}
      lead={t(`lead.${mode}`)}
      actions={
        <Segmented
          label={t('mode.label')}
          value={mode}
          options={BOARD_TABS.map((value) => ({ value, label: t(`mode.${value}`) }))}
          onChange={(chosen) =>
            go({ mode: chosen, chapter: Math.min(chapter, chaptersOf(chosen).length) })
          }
        />
      }
    >
      {byChapter && <ChapterFilter chapters={chaptersOf(mode)} />}
      <Filters>
        {byChapter && <KindFilter />}
        <LeagueFilter />
        {byChapter && <PeriodFilter />}
        {byChapter && <RulesetFilter />}
      </Filters>
      {byChapter && ruleset !== CURRENT_RULESET_ID && (
        <Notice
          action={
            <Button size="small" onClick={() => go({ ruleset: undefined, key: undefined })}>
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
        playLink={
          (!byChapter || ruleset === CURRENT_RULESET_ID) && (
            <LinkButton tone="brass" href={playHref(address)} prefetch={false}>
              <Glyph name="fight" /> {t(mode === 'RATINGS' ? 'race' : 'play')}
            </LinkButton>
          )
        }
      />
    </Page>
  );
}
