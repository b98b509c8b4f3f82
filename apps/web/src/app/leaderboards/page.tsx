import { currentRuleset } from '@chaosforge/content';
import { depthsStartsOf } from '@chaosforge/hub';
import type { ReactNode } from 'react';
import { Preloaded } from '@/api/preloaded';
import { readAddress } from '@/boards/address';
import { CHAPTERS } from '@/boards/chapters';
import { Leaderboards } from '@/boards/leaderboards';
import { preloadLeaderboards } from '@/boards/preload-board';
import { PageMessages } from '@/i18n/page-messages';
import { queryOf, type QueryProps } from '@/shell/page-query';
import { titledBy } from '@/shell/page-title';

export const generateMetadata = titledBy('boards.title');

export default async function LeaderboardsPage(props: QueryProps): Promise<ReactNode> {
  const answers = await preloadLeaderboards(readAddress(await queryOf(props)));
  return (
    <PageMessages features={['boards']}>
      <Preloaded answers={answers}>
        <Leaderboards
          chapters={CHAPTERS}
          lastDepthsStart={Math.max(...depthsStartsOf(currentRuleset))}
        />
      </Preloaded>
    </PageMessages>
  );
}
