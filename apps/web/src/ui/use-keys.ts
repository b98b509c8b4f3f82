import { useEffect, useEffectEvent } from 'react';

/** By key, in lower case: `r`, `arrowup`, `escape`. `mod+z` is Ctrl or Cmd, as is `mod+shift+z`. */
export type Keys = Readonly<Record<string, (() => void) | undefined>>;

interface KeyOptions {
  /** Whether they belong to an open dialog. Other keys rest under one. */
  readonly inDialog?: boolean;
  /** Whether any key that is held down acts again and again, as arrow keys always do. */
  readonly repeat?: boolean;
}

function nameOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // Under a Korean or Japanese input method, only the key's place tells which letter it is.
  const letter = /^[ -~]$/.test(key) ? undefined : /^Key(.)$/.exec(code)?.[1];
  const name = (letter ?? key).toLowerCase();
  return ctrlKey || metaKey ? `mod+${shiftKey ? 'shift+' : ''}${name}` : name;
}

/** Whether the focused control has a use of its own for this key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  const typed = 'select, textarea, input:not([type=radio], [type=checkbox], [type=range])';
  if (target.matches(typed)) return true;
  if (key === ' ') return target.matches('button, summary, [type=checkbox], [type=radio]');
  const moves = key.startsWith('Arrow') || key === 'Home' || key === 'End';
  return moves && target.matches('[type=radio], [type=range]:not([data-hotkeys])');
}

/** Hotkeys for the whole page. */
export function useKeys(keys: Keys, { inDialog, repeat }: KeyOptions = {}): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const act = keys[nameOf(event)];
    if (!act || event.altKey || event.defaultPrevented || isTaken(event)) return;
    if (!inDialog && document.querySelector('dialog[open]')) return;
    event.preventDefault();
    if (!event.repeat || repeat || event.key.startsWith('Arrow')) act();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
