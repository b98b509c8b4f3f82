import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { AccountPage } from '@/account/account-page';
import { PageMessages } from '@/i18n/page-messages';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('account'))('title') };
}

export default function Page(): ReactNode {
  return (
    <PageMessages features={['account', 'choosing', 'report']}>
      <AccountPage />
    </PageMessages>
  );
}
