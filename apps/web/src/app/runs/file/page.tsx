import type { ReactNode } from 'react';
import { titledBy } from '@/shell/page-title';
import { ReplayLoader } from '@/theatre/run-page';

export const generateMetadata = titledBy('theatre.file.title');

export default function Page(): ReactNode {
  return <ReplayLoader />;
}
