import { currentRuleset } from '@chaosforge/content';
import { depthsStartsOf } from '@chaosforge/hub';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { CHAPTERS } from '@/boards/chapters';
import { Leaderboards } from '@/boards/leaderboards';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('boards'))('title') };
}

export default function LeaderboardsPage(): ReactNode {
  return (
    <Leaderboards
      chapters={CHAPTERS}
      currentRuleset={currentRuleset.id}
      lastDepthsStart={Math.max(...depthsStartsOf(currentRuleset))}
    />
  );
}
