import { useEffect, useEffectEvent } from 'react';

/** By key, in lower case: `r`, `arrowup`, `escape`. `mod+z` is Ctrl or Cmd, as is `mod+shift+z`. */
export type Keys = Readonly<Record<string, (() => void) | undefined>>;

function nameOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // Under a Korean or Japanese input method, only the key's place tells which letter it is.
  const letter = /^Key(.)$/.exec(code)?.[1];
  const name = (letter && !/^[a-z]$/i.test(key) ? letter : key).toLowerCase();
  return ctrlKey || metaKey ? `mod+${shiftKey ? 'shift+' : ''}${name}` : name;
}

/** Hotkeys. They rest while the player types, and under a dialog unless they are that dialog's. */
export function useKeys(keys: Keys, { inDialog = false } = {}): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const typing = (event.target as Element).matches('select, textarea, input:not([type=radio])');
    const covered = !inDialog && document.querySelector('dialog[open]');
    const act = keys[nameOf(event)];
    if (!act || typing || covered || event.altKey || event.defaultPrevented) return;
    event.preventDefault();
    if (!event.repeat || event.key.startsWith('Arrow')) act();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
