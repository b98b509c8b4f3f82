import { useEffect, useEffectEvent } from 'react';

/** Whether the focused control has a use of its own for this key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('dialog, textarea, select')) return true;
  if (target.matches('input:not([type=radio], [type=checkbox], [type=range])')) return true;
  if (key === ' ') return target.matches('button, summary, [type=checkbox], [type=radio]');
  const moves = key.startsWith('Arrow') || key === 'Home' || key === 'End';
  return moves && target.matches('[type=radio], [type=range]:not([data-hotkeys])');
}

/** Keys for the whole page, by `KeyboardEvent.key` with letters in lower case. */
export function useHotkeys(actions: Readonly<Record<string, () => void>>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    // Under a Korean or Japanese input method, only `code` tells which letter's key it was.
    const letter = /^Key(.)$/.exec(event.code)?.[1] ?? '';
    const latin = /^[ -~]$/.test(event.key);
    const action = actions[event.key] ?? actions[(latin ? event.key : letter).toLowerCase()];
    if (!action || isTaken(event)) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
