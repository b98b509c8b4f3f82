import type { ReactNode } from 'react';
import { CHAPTERS } from '@/boards/chapters';
import { PageMessages } from '@/i18n/page-messages';
import { RaceHome } from '@/race/home/race-home';
import { titledBy } from '@/shell/page-title';

export const generateMetadata = titledBy('raceRoom.home.title');

export default function Page(): ReactNode {
  return (
    <PageMessages features={['race', 'raceRoom']}>
      <RaceHome chapters={CHAPTERS} />
    </PageMessages>
  );
}
