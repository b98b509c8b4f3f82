import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { CHAPTERS } from '@/boards/chapters';
import { DailyPage } from '@/daily/daily-page';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('daily'))('title') };
}

export default function Daily(): ReactNode {
  return <DailyPage chapters={CHAPTERS} />;
}
