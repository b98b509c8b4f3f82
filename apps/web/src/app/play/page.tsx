import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Play } from '@/play/play';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('shell.nav'))('play') };
}

export default function PlayPage(): ReactNode {
  return <Play />;
}
