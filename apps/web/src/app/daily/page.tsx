import type { ReactNode } from 'react';
import { CHAPTERS } from '@/boards/chapters';
import { DailyPage } from '@/daily/daily-page';
import { LOANS } from '@/daily/loans';
import { PageMessages } from '@/i18n/page-messages';
import { titledBy } from '@/shell/page-title';

export const generateMetadata = titledBy('daily.title');

export default function Daily(): ReactNode {
  return (
    <PageMessages features={['daily', 'boards']}>
      <DailyPage chapters={CHAPTERS} loans={LOANS} />
    </PageMessages>
  );
}
