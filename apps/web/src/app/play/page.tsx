import type { ReactNode } from 'react';
import { Play } from '@/play/play';
import { titledBy } from '@/shell/page-title';

export const generateMetadata = titledBy('shell.nav.play');

export default function PlayPage(): ReactNode {
  return <Play />;
}
