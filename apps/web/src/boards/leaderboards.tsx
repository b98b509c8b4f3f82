'use client';

import { ListLatestDailies } from '@chaosforge/client/boards';
import { CURRENT_RULESET_ID } from '@chaosforge/content';
import { MODES } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useQuery } from '@/api/use-query';
import { Glyph } from '@/art';
import { roman } from '@/run-view/roman';
import { useKeptForBack } from '@/shell/kept-for-back';
import { Button, LinkButton } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { Page } from '@/ui/panel';
import { Segmented } from '@/ui/segmented';
import { BOARD_TABS, hasChapters, hasDayBoards, opensOnLatestDaily, type Address } from './address';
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
import { FoldedFilters } from './folded-filters';
import { chapterOf, scopeOf } from './scope';
import { useAddress } from './use-address';
import { useChapterName } from './use-chapter-name';

function playHref({ mode, chapter = 1 }: Address): string {
  if (mode === 'RATINGS') return '/race';
  const traits = hasChapters(mode) ? MODES[mode] : undefined;
  if (traits?.squad === 'hub') return '/hub';
  return traits?.hasDayBoard ? '/daily' : `/play?chapter=${chapter}`;
}

/** Undefined while the Daily's tab is finding its chapter. */
function useChapter(address: Address): number | undefined {
  const { league } = address;
  const asks = opensOnLatestDaily(address);
  const query = useQuery(asks ? ListLatestDailies : null, { league });
  const { data, loading } = useKeptForBack(`latest dailies ${league}`, query);
  return loading && !data ? undefined : chapterOf(address, data);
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
  const { mode, kind, league, period, ruleset = CURRENT_RULESET_ID } = address;
  const byChapter = hasChapters(mode);
  const chapter = useChapter(address);
  const spec = chapters.find((known) => known.chapter === chapter);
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
            go({
              mode: chosen,
              chapter: hasDayBoards(chosen)
                ? undefined
                : Math.min(chapter ?? 1, chaptersOf(chosen).length),
            })
          }
        />
      }
    >
      {byChapter ? (
        <FoldedFilters
          summary={[
            spec && roman(spec.chapter),
            t(`kind.${kind}`),
            t(`league.${league}`),
            t(`period.${period}`),
          ]}
        >
          <ChapterFilter chapters={chaptersOf(mode)} chosen={chapter} />
          <Filters>
            <KindFilter />
            <LeagueFilter />
            <PeriodFilter />
            <RulesetFilter />
          </Filters>
        </FoldedFilters>
      ) : (
        <Filters>
          <LeagueFilter />
        </Filters>
      )}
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
        scope={chapter === undefined ? null : scopeOf(address, chapter)}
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
