import type { ReactNode } from 'react';
import { BROADCAST_FEATURES, RUN_FEATURES } from '@/i18n/messages';
import { PageMessages } from '@/i18n/page-messages';

const FEATURES = [...RUN_FEATURES, ...BROADCAST_FEATURES, 'guide'];

/** The layout of pages that may come to show any run or race. */
export function ChannelMessages({ children }: { readonly children: ReactNode }): ReactNode {
  return <PageMessages features={FEATURES}>{children}</PageMessages>;
}
