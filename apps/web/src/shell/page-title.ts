import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { chatPreviewOf } from '@/cards/chat-preview';
import { pageLineOf } from '@/cards/page-card';
import type { MessageKey } from '@/i18n/keys';

/** The `generateMetadata` of a page whose title is a message. Its card has that title too. */
export function titledBy(key: MessageKey, rest: Metadata = {}): () => Promise<Metadata> {
  return async () => {
    const t = await getTranslations();
    const card = { kind: 'page', id: key } as const;
    return {
      ...(await chatPreviewOf({ title: t(key), description: pageLineOf(t, key), card })),
      ...rest,
    };
  };
}
