import { currentRuleset, rulesets } from '@chaosforge/content';
import { getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { CHAPTERS } from '@/boards/chapters';
import { PageMessages } from '@/i18n/page-messages';
import { Browse } from '@/runs/browse';
import { titledBy } from '@/shell/page-title';

export const generateMetadata = titledBy('runs.title');

export default async function RunsPage(): Promise<ReactNode> {
  const { positions, items } = currentRuleset;
  const name = await getTranslations('game.item');
  // Sorted here alone, since a browser may collate names differently.
  const order = new Intl.Collator(await getLocale());
  return (
    <PageMessages features={['boards']}>
      <Browse
        rulesets={rulesets.map(({ id }) => id).toReversed()}
        chapters={CHAPTERS}
        positions={Object.keys(positions)}
        items={items
          .map(({ id }) => id)
          .sort((a, b) => order.compare(name(`${a}.name`), name(`${b}.name`)))}
      />
    </PageMessages>
  );
}
