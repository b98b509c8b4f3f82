import { ListedRaces } from '@chaosforge/client/races';
import type { ReactNode } from 'react';
import { preload } from '@/api/preload';
import { Preloaded } from '@/api/preloaded';
import { CHAPTERS } from '@/boards/chapters';
import { PageMessages } from '@/i18n/page-messages';
import { RaceHome } from '@/race/home/race-home';
import { titledBy } from '@/shell/page-title';

export const generateMetadata = titledBy('raceRoom.title');

export default async function Page(): Promise<ReactNode> {
  return (
    <PageMessages features={['race', 'raceRoom', 'raceHome']}>
      <Preloaded answers={[await preload(ListedRaces)]}>
        <RaceHome chapters={CHAPTERS} />
      </Preloaded>
    </PageMessages>
  );
}
