import { useCallback, useSyncExternalStore } from 'react';

const listeners = new Set<() => void>();
/** Holds what a full or forbidden storage would not, until the page closes. */
const unsaved = new Map<string, string>();

function listen(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

function read(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** A small preference that the browser remembers. The caller checks what it reads. */
export function useStored(name: string): [string | null, (value: string) => void] {
  const key = `chaosforge.${name}`;
  const value = useSyncExternalStore(
    listen,
    () => read(key),
    () => null,
  );
  const store = useCallback(
    (next: string) => {
      try {
        localStorage.setItem(key, next);
      } catch {
        unsaved.set(key, next);
      }
      for (const listener of listeners) listener();
    },
    [key],
  );
  return [value, store];
}
