import type { ReactNode } from 'react';
import { Preloaded } from '@/api/preloaded';
import { LeaderboardFrame } from '@/boards/board-frame';
import { CHAPTERS } from '@/boards/chapters';
import { readFrameAddress } from '@/boards/frame-look';
import { preloadBoard } from '@/boards/preload-board';
import { scopeOf } from '@/boards/scope';
import { PageMessages } from '@/i18n/page-messages';
import { queryOf, type QueryProps } from '@/shell/page-query';
import { titledBy } from '@/shell/page-title';
import { Embed } from '@/theatre/embed';

export const generateMetadata = titledBy('boards.title', { robots: { index: false } });

export default async function Page(props: QueryProps): Promise<ReactNode> {
  const { address, look } = readFrameAddress(await queryOf(props));
  return (
    <PageMessages features={['boards']}>
      <Preloaded answers={[await preloadBoard(scopeOf(address), address)]}>
        <Embed>
          <LeaderboardFrame address={address} look={look} chapters={CHAPTERS} />
        </Embed>
      </Preloaded>
    </PageMessages>
  );
}
