import type { ReactNode } from 'react';
import { Preloaded } from '@/api/preloaded';
import { readAddress } from '@/boards/address';
import { CHAPTERS } from '@/boards/chapters';
import { DailyPage } from '@/daily/daily-page';
import { LOANS } from '@/daily/loans';
import { preloadDaily } from '@/daily/preload-daily';
import { PageMessages } from '@/i18n/page-messages';
import { queryOf, type QueryProps } from '@/shell/page-query';
import { titledBy } from '@/shell/page-title';

export const generateMetadata = titledBy('daily.title');

export default async function Daily(props: QueryProps): Promise<ReactNode> {
  const answers = await preloadDaily(readAddress(await queryOf(props)));
  return (
    <PageMessages features={['daily', 'boards', 'live']}>
      <Preloaded answers={answers}>
        <DailyPage chapters={CHAPTERS} loans={LOANS} />
      </Preloaded>
    </PageMessages>
  );
}
