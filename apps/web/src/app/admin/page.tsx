import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { AdminPage } from '@/admin/admin-page';
import { PageMessages } from '@/i18n/page-messages';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('admin'))('title'), robots: { index: false } };
}

export default function Admin(): ReactNode {
  return (
    <PageMessages features={['admin', 'choosing']}>
      <AdminPage />
    </PageMessages>
  );
}
