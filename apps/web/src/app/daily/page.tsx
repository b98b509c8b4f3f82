import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { CHAPTERS } from '@/boards/chapters';
import { DailyPage } from '@/daily/daily-page';
import { PageMessages } from '@/i18n/page-messages';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('daily'))('title') };
}

export default function Daily(): ReactNode {
  return (
    <PageMessages features={['daily']}>
      <DailyPage chapters={CHAPTERS} />
    </PageMessages>
  );
}
