import { ReadDailyTerms } from '@chaosforge/client/daily';
import type { ReactNode } from 'react';
import { preload } from '@/api/preload';
import { Preloaded } from '@/api/preloaded';
import { DailyFrame } from '@/boards/board-frame';
import { CHAPTERS } from '@/boards/chapters';
import { readFrameAddress } from '@/boards/frame-look';
import { preloadBoard } from '@/boards/preload-board';
import { dayScopeOf } from '@/boards/scope';
import { PageMessages } from '@/i18n/page-messages';
import { queryOf, type QueryProps } from '@/shell/page-query';
import { titledBy } from '@/shell/page-title';
import { Embed } from '@/theatre/embed';

export const generateMetadata = titledBy('daily.title', { robots: { index: false } });

export default async function Page(props: QueryProps): Promise<ReactNode> {
  const { address, look } = readFrameAddress(await queryOf(props));
  const terms = await preload(ReadDailyTerms, { day: address.day });
  const daily = terms.data?.daily;
  const board = daily ? await preloadBoard(dayScopeOf(daily, address), address) : undefined;
  return (
    <PageMessages features={['daily', 'boards']}>
      <Preloaded answers={[terms, board]}>
        <Embed>
          <DailyFrame address={address} look={look} chapters={CHAPTERS} />
        </Embed>
      </Preloaded>
    </PageMessages>
  );
}
