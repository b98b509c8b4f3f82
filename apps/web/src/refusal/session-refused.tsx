import type { ReactNode } from 'react';
import { useSession } from '@/api/session';
import { Refused } from './refused';

/** For a page that depends on who is signed in: says why that is not known. */
export function SessionRefused(): ReactNode {
  const { refusal, refresh } = useSession();
  // `AccountNotice` says these two on every page.
  if (!refusal || ['BANNED', 'UNAUTHENTICATED'].includes(refusal.code)) return null;
  return <Refused error={refusal} onRetry={() => void refresh().catch(() => undefined)} />;
}
