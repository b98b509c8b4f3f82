import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { MessageKey } from '@/i18n/keys';

/** The `generateMetadata` of a page whose title is a message. */
export function titledBy(key: MessageKey, rest: Metadata = {}): () => Promise<Metadata> {
  return async () => ({ title: (await getTranslations())(key), ...rest });
}
