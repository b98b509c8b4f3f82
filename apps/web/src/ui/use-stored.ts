import { useCallback, useSyncExternalStore } from 'react';
import { browserStorage } from '@/storage/browser-storage';

/**
 * A small preference of this device, whoever plays on it. The caller checks what it reads. What a
 * player has made belongs in `usePlayerStored`.
 */
export function useStored(name: string): [string | null, (value: string) => void] {
  const { device, subscribe } = browserStorage;
  const value = useSyncExternalStore(
    subscribe,
    () => device.read(name),
    () => null,
  );
  return [value, useCallback((next: string) => device.write(name, next), [device, name])];
}
