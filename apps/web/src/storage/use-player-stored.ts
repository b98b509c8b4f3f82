import { useSyncExternalStore } from 'react';
import { useSession } from '@/api/session';
import { browserStorage } from './browser-storage';

/**
 * Whose things this page may show. It is undefined until the server has been asked, since the
 * cookie may have changed hands while no page was open.
 */
export function useStoragePlayer(): string | undefined {
  const { me } = useSession();
  const player = useSyncExternalStore(
    browserStorage.subscribe,
    () => browserStorage.player,
    () => undefined,
  );
  return me === undefined ? undefined : player;
}

/** A text that the browser keeps for the player alone. The caller checks what it reads. */
export function usePlayerStored(name: string): [string | null, (value: string | null) => void] {
  const player = useStoragePlayer();
  const value = useSyncExternalStore(
    browserStorage.subscribe,
    () => (player === undefined ? null : browserStorage.of(player).read(name)),
    () => null,
  );
  const store = (next: string | null): void => {
    if (player === browserStorage.player) browserStorage.of(player).write(name, next);
  };
  return [value, store];
}
