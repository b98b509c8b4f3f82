import type { ReactNode } from 'react';
import { RUN_FEATURES } from './messages';
import { PageMessages } from './page-messages';

/** The layout of pages that show a run. Only they are sent the messages in `RUN_FEATURES`. */
export function AllMessages({ children }: { readonly children: ReactNode }): ReactNode {
  return <PageMessages features={RUN_FEATURES}>{children}</PageMessages>;
}
