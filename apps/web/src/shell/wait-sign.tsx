'use client';

import { useTranslations } from 'next-intl';
import { usePathname } from 'next/navigation';
import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { isWaiting, subscribeToWaits } from '@/api/waits';
import { Loading } from '@/ui/notice';
import { endPageWait } from './page-wait';
import styles from './wait-sign.module.css';

/** The one sign, on every page, that the site is waiting for the server. */
export function WaitSign(): ReactNode {
  const t = useTranslations('shell');
  const waiting = useSyncExternalStore(subscribeToWaits, isWaiting, () => false);
  useEffect(endPageWait, [usePathname()]);
  if (!waiting) return null;
  return (
    // As a popover it lies over any open dialog.
    <div ref={(sign) => sign?.showPopover()} popover="manual" className={styles.sign}>
      <Loading>{t('waiting')}</Loading>
    </div>
  );
}
