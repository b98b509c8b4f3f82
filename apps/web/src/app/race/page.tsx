import type { ReactNode } from 'react';
import { CHAPTERS } from '@/boards/chapters';
import { PageMessages } from '@/i18n/page-messages';
import { RaceHome } from '@/race/home/race-home';
import { titledBy } from '@/shell/page-title';

export const generateMetadata = titledBy('raceRoom.title');

export default function Page(): ReactNode {
  return (
    <PageMessages features={['race', 'raceRoom', 'raceHome']}>
      <RaceHome chapters={CHAPTERS} />
    </PageMessages>
  );
}
