'use client';

import { useFormatter, useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { request } from '@/api/request';
import { Glyph } from '@/art';
import type { PageInfo } from '@/boards/board-api';
import { GrowingList, type Batch } from '@/boards/growing-list';
import { Outcome } from '@/boards/row-parts';
import { LinkButton } from '@/ui/button';
import { Page } from '@/ui/panel';
import styles from './browse.module.css';
import { ItemRates } from './item-rates';
import { CARD_FIELDS, RunCard, RunCards, type CardRun } from './run-card';
import { readSearch, type FilterOptions, type SetFilter, type Search } from './search';
import { SearchForm } from './search-form';

const RUNS = `query Runs(
  $chapter: Int, $mode: Mode, $player: String, $position: String, $item: String, $cleared: Boolean, $after: String
) {
  runs(
    chapter: $chapter, mode: $mode, player: $player, position: $position, item: $item, cleared: $cleared,
    first: 12, after: $after
  ) {
    nodes { ${CARD_FIELDS} submittedAt views }
    pageInfo { hasNextPage endCursor }
  }
}`;

interface FoundRun extends CardRun {
  readonly submittedAt: string;
  readonly views: number;
}

async function find(search: Search, after: string | null): Promise<Batch<FoundRun>> {
  const { runs } = await request<{ runs: { nodes: FoundRun[]; pageInfo: PageInfo } }>(RUNS, {
    ...search,
    after,
  });
  const next = runs.pageInfo.hasNextPage ? runs.pageInfo.endCursor : null;
  // A request scans a limited number of runs, so an empty page does not mean that none match.
  return runs.nodes.length === 0 && next ? find(search, next) : { items: runs.nodes, next };
}

function FoundRunCard({
  run,
  chapters,
}: Pick<FilterOptions, 'chapters'> & { run: FoundRun }): ReactNode {
  const t = useTranslations('runs');
  const format = useFormatter();
  const headline = (
    <>
      {run.result && format.number(run.result.score)} <Outcome run={run} />
    </>
  );
  return (
    <RunCard {...{ run, chapters, headline }}>
      <time dateTime={run.submittedAt}>
        {format.dateTime(new Date(run.submittedAt), { dateStyle: 'medium' })}
      </time>
      <span>{t('views', { count: run.views })}</span>
    </RunCard>
  );
}

/** Verified runs, newest first. The address holds the search, so it can be shared and gone back to. */
export function Browse(options: FilterOptions): ReactNode {
  const t = useTranslations('runs');
  const query = useSearchParams();
  const search = readSearch(query, options);
  const setFilter: SetFilter = (by, value) => {
    const next = new URLSearchParams(location.search);
    if ((next.get(by) ?? '') === value) return;
    if (value) next.set(by, value);
    else next.delete(by);
    history.pushState(null, '', next.size > 0 ? `?${next.toString()}` : location.pathname);
  };
  const actions = (
    <LinkButton href="/runs/file" prefetch={false}>
      <Glyph name="upload" /> {t('file')}
    </LinkButton>
  );
  return (
    <Page title={t('title')} lead={t('lead')} actions={actions}>
      <SearchForm {...{ search, setFilter }} {...options} />
      <div className={styles.columns}>
        <section aria-label={t('found')} className={styles.found}>
          <GrowingList
            key={JSON.stringify(search)}
            load={(after) => find(search, after)}
            empty={t('none')}
          >
            {(runs) => (
              <RunCards>
                {runs.map((run) => (
                  <FoundRunCard key={run.id} run={run} chapters={options.chapters} />
                ))}
              </RunCards>
            )}
          </GrowingList>
        </section>
        <ItemRates {...{ search, setFilter }} known={options.items} />
      </div>
    </Page>
  );
}
