import { ReadDayTerms } from '@chaosforge/client/lobby';
import type { Ticket } from '@chaosforge/engine';
import { commitmentOf } from '@chaosforge/replay';
import { useMemo, useSyncExternalStore } from 'react';
import { useQuery } from '@/api/use-query';
import { browserStorage } from '@/storage/browser-storage';
import { useStoragePlayer } from '@/storage/use-player-stored';
import { hasEnded } from '../run/progress';
import { isRanked } from '../run/save-format';
import { SaveStorage } from '../run/save-storage';

/**
 * False while the player's own Daily is open on this run's tower. Its foes and opening shops are the
 * same, so a review of this run would be one of that open decision. Undefined until that is known.
 */
export function useReviewAllowed({ common }: Pick<Ticket, 'common'>): boolean | undefined {
  const tower = common?.draws === 'tower' ? common.commitment : null;
  const player = useStoragePlayer();
  const saves = useMemo(() => new SaveStorage(browserStorage, player), [player]);
  const savedAttempt = useSyncExternalStore(
    browserStorage.subscribe,
    () => tower && attemptIn(saves, tower),
    () => null,
  );
  // The attempt may have been started, or ended, on another device.
  const { data, loading } = useQuery(tower && player ? ReadDayTerms : null, {});
  if (!tower || savedAttempt === 'ended') return true;
  if (!player || loading) return undefined;
  const today = data?.daily;
  if (today?.secret && commitmentOf(today.secret) !== tower) return true;
  return today?.myRun ? today.myRun.status !== 'PLAYING' : savedAttempt !== 'open';
}

function attemptIn(saves: SaveStorage, tower: string): 'open' | 'ended' | null {
  const attempt = saves
    .runs()
    .find(({ save }) => isRanked(save) && save.ticket.common?.commitment === tower);
  if (!attempt) return null;
  return hasEnded(attempt) ? 'ended' : 'open';
}
