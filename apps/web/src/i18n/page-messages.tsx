import { NextIntlClientProvider } from 'next-intl';
import { getMessages } from 'next-intl/server';
import type { ReactNode } from 'react';
import { commonMessagesOf } from './messages';

interface PageMessagesProps {
  /** Names out of `PAGE_FEATURES`. */
  readonly features: readonly string[];
  readonly children: ReactNode;
}

/** Sends a page the messages that no other page needs. */
export async function PageMessages({ features, children }: PageMessagesProps): Promise<ReactNode> {
  const messages = commonMessagesOf(await getMessages(), features);
  return <NextIntlClientProvider messages={messages}>{children}</NextIntlClientProvider>;
}
