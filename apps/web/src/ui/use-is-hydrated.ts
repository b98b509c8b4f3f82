import { useSyncExternalStore } from 'react';

const neverChanges = () => (): void => undefined;

/** False on the server, and in the browser for as long as it must match the server's HTML. */
export function useIsHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
