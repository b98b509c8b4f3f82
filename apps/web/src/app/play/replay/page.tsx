import type { ReactNode } from 'react';
import { PracticeReplayPage } from '@/play/replay/practice-replay-page';
import { titledBy } from '@/shell/page-title';

export const generateMetadata = titledBy('coach.replay.name');

export default function Page(): ReactNode {
  return <PracticeReplayPage />;
}
