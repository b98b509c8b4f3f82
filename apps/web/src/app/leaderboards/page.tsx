import { currentRuleset } from '@chaosforge/content';
import { depthsStartsOf } from '@chaosforge/hub';
import type { ReactNode } from 'react';
import { CHAPTERS } from '@/boards/chapters';
import { Leaderboards } from '@/boards/leaderboards';
import { PageMessages } from '@/i18n/page-messages';
import { titledBy } from '@/shell/page-title';

export const generateMetadata = titledBy('boards.title');

export default function LeaderboardsPage(): ReactNode {
  return (
    <PageMessages features={['boards']}>
      <Leaderboards
        chapters={CHAPTERS}
        lastDepthsStart={Math.max(...depthsStartsOf(currentRuleset))}
      />
    </PageMessages>
  );
}
