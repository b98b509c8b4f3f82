import { NextIntlClientProvider } from 'next-intl';
import type { ReactNode } from 'react';

/** The layout of pages that show a run. Only they are sent the messages in `RUN_FEATURES`. */
export function AllMessages({ children }: { readonly children: ReactNode }): ReactNode {
  return <NextIntlClientProvider>{children}</NextIntlClientProvider>;
}
