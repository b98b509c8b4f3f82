import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';

export { AccountPage as default } from '@/account/account-page';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('account'))('title') };
}
