import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';

export { Tv as default } from '@/live/tv';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('live'))('tv') };
}
