'use client';

import { lazy, Suspense, type ReactNode } from 'react';
import { useSession } from '@/api/session';

// It stands outside every error boundary, so a failed download must not take the page with it.
const AccountNotice = lazy<() => ReactNode>(() =>
  import('./account-notice').then(
    (loaded) => ({ default: loaded.AccountNotice }),
    () => ({ default: () => null }),
  ),
);

/** Few visits have anything to be told, so the notice stays out of every page's budget of script. */
export function LazyAccountNotice(): ReactNode {
  const { refusal, removedName } = useSession();
  const due = Boolean(removedName) || (refusal !== undefined && !refusal.transient);
  return <Suspense>{due && <AccountNotice />}</Suspense>;
}
