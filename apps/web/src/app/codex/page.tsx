import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';

export { Codex as default } from '@/codex/codex';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('codex'))('title') };
}
