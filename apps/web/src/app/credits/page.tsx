import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';

export { Credits as default } from '@/credits/credits';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('credits'))('title') };
}
