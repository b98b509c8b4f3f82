import { ReadGuide } from '@chaosforge/client/live';
import type { ReactNode } from 'react';
import { preload } from '@/api/preload';
import { Preloaded } from '@/api/preloaded';
import { CHAPTERS } from '@/boards/chapters';
import { PageMessages } from '@/i18n/page-messages';
import { Live } from '@/live/live';
import { titledBy } from '@/shell/page-title';

export const generateMetadata = titledBy('live.title');

export default async function LivePage(): Promise<ReactNode> {
  return (
    <PageMessages features={['boards', 'guide', 'live']}>
      <Preloaded answers={[await preload(ReadGuide, {})]}>
        <Live chapters={CHAPTERS} />
      </Preloaded>
    </PageMessages>
  );
}
