'use client';

import { SearchRuns, type FoundRunFragment } from '@chaosforge/client/run-search';
import { MODES } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { batchOf, GrowingList } from '@/boards/growing-list';
import { Outcome } from '@/boards/row-parts';
import { useList } from '@/boards/use-list';
import { LinkButton } from '@/ui/button';
import { Page } from '@/ui/panel';
import { Day } from '@/ui/times';
import styles from './browse.module.css';
import { ItemRates } from './item-rates';
import { RunCard, RunCards } from './run-card';
import { readSearch, type FilterOptions, type SetFilter } from './search';
import { SearchForm } from './search-form';

function FoundRunCard({
  run,
  chapters,
}: Pick<FilterOptions, 'chapters'> & { run: FoundRunFragment }): ReactNode {
  const t = useTranslations('runs');
  const format = useFormatter();
  const headline = (
    <>
      {run.result && MODES[run.mode].hasBoards && format.number(run.result.score)}{' '}
      <Outcome run={run} />
    </>
  );
  return (
    <RunCard {...{ run, chapters, headline }}>
      {run.submittedAt && <Day time={run.submittedAt} />}
      <span>{t('views', { count: run.views })}</span>
    </RunCard>
  );
}

/** Verified runs, newest first. The address holds the search, so it can be shared and gone back to. */
export function Browse(options: FilterOptions): ReactNode {
  const t = useTranslations('runs');
  const query = useSearchParams();
  const search = readSearch(query, options);
  const list = useList(
    SearchRuns,
    (after) => ({ ...search, after }),
    ({ runs }) => batchOf(runs),
  );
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
          <GrowingList key={list.name} {...list} empty={t('none')}>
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
