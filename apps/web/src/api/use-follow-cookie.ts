import { useLayoutEffect } from 'react';
import { browserStorage } from '@/storage/browser-storage';
import { setPagePlayer } from './request';

/** Has the session asked for again when another tab, or a refusal, shows that it is out of date. */
export function useFollowCookie(id: string | undefined, refresh: () => Promise<unknown>): void {
  useLayoutEffect(() => {
    const onChanged = (): void => void refresh().catch(() => undefined);
    setPagePlayer(id === undefined ? null : { id, onChanged });
    return browserStorage.onPlayerChange(onChanged);
  }, [id, refresh]);
}
