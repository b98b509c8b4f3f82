import { currentRuleset } from '@chaosforge/content';
import type { Metadata } from 'next';
import { getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { CHAPTERS } from '@/boards/chapters';
import { Browse } from '@/runs/browse';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('runs'))('title') };
}

export default async function RunsPage(): Promise<ReactNode> {
  const { positions, items } = currentRuleset;
  const name = await getTranslations('game.item');
  // Sorted here alone, since a browser may collate names differently.
  const order = new Intl.Collator(await getLocale());
  return (
    <Browse
      chapters={CHAPTERS}
      positions={Object.keys(positions)}
      items={items
        .map(({ id }) => id)
        .sort((a, b) => order.compare(name(`${a}.name`), name(`${b}.name`)))}
    />
  );
}
