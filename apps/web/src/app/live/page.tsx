import type { ReactNode } from 'react';
import { CHAPTERS } from '@/boards/chapters';
import { PageMessages } from '@/i18n/page-messages';
import { Live } from '@/live/live';
import { titledBy } from '@/shell/page-title';

export const generateMetadata = titledBy('live.title');

export default function LivePage(): ReactNode {
  return (
    <PageMessages features={['boards']}>
      <Live chapters={CHAPTERS} />
    </PageMessages>
  );
}
