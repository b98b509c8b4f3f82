import { ReadFrontPage } from '@chaosforge/client/live';
import type { ReactNode } from 'react';
import { preload } from '@/api/preload';
import { Preloaded } from '@/api/preloaded';
import { Home } from '@/home/home';
import { PageMessages } from '@/i18n/page-messages';

export default async function Page(): Promise<ReactNode> {
  return (
    <PageMessages features={['home', 'guide', 'live', 'battle', 'race', 'raceRoom']}>
      <Preloaded answers={[await preload(ReadFrontPage, {})]}>
        <Home />
      </Preloaded>
    </PageMessages>
  );
}
