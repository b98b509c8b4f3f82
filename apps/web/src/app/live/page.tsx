import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { CHAPTERS } from '@/boards/chapters';
import { Live } from '@/live/live';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('live'))('title') };
}

export default function LivePage(): ReactNode {
  return <Live chapters={CHAPTERS} />;
}
