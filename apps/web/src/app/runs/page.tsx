import { ReadItemStats, SearchPlayers, SearchRuns } from '@chaosforge/client/run-search';
import { currentRuleset, rulesets } from '@chaosforge/content';
import { getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { preload } from '@/api/preload';
import { Preloaded } from '@/api/preloaded';
import { CHAPTERS } from '@/boards/chapters';
import { PageMessages } from '@/i18n/page-messages';
import { Browse } from '@/runs/browse';
import { readSearch } from '@/runs/search';
import { queryOf, type QueryProps } from '@/shell/page-query';
import { titledBy } from '@/shell/page-title';

export const generateMetadata = titledBy('runs.title');

export default async function RunsPage(props: QueryProps): Promise<ReactNode> {
  const name = await getTranslations('game.item');
  // Sorted here alone, since a browser may collate names differently.
  const order = new Intl.Collator(await getLocale());
  const options = {
    rulesets: rulesets.map(({ id }) => id).toReversed(),
    chapters: CHAPTERS,
    positions: Object.keys(currentRuleset.positions),
    items: currentRuleset.items
      .map(({ id }) => id)
      .sort((a, b) => order.compare(name(`${a}.name`), name(`${b}.name`))),
  };
  const search = readSearch(await queryOf(props), options);
  const { ruleset, chapter, mode, player } = search;
  const answers = await Promise.all([
    preload(SearchRuns, search),
    preload(ReadItemStats, { ruleset, chapter, mode }),
    player ? preload(SearchPlayers, { prefix: player }) : undefined,
  ]);
  return (
    <PageMessages features={['boards']}>
      <Preloaded answers={answers}>
        <Browse {...options} />
      </Preloaded>
    </PageMessages>
  );
}
