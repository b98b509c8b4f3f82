import type { ReactNode } from 'react';
import { RUN_FEATURES } from '@/i18n/messages';
import { PageMessages } from '@/i18n/page-messages';

export default function PlayLayout({ children }: { readonly children: ReactNode }): ReactNode {
  return <PageMessages features={[...RUN_FEATURES, 'coach']}>{children}</PageMessages>;
}
