import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Codex } from '@/codex/codex';
import { PageMessages } from '@/i18n/page-messages';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('codex'))('title') };
}

export default function Page(): ReactNode {
  return (
    <PageMessages features={['codex']}>
      <Codex />
    </PageMessages>
  );
}
