import { useEffect, useEffectEvent } from 'react';
import { keyNamesOf } from './key-names';
import { isSecondPress } from './press-guard';

/** By key, in lower case: `r`, `arrowup`, `escape`. `mod+z` is Ctrl or Cmd, as is `mod+shift+z`. */
export type Keys = Readonly<Record<string, (() => void) | undefined>>;

interface KeyOptions {
  /** Whether they belong to an open dialog. Other hotkeys are off while one is open. */
  readonly inDialog?: boolean;
  /**
   * A key acts once for a double press, unless it is to act at every `press`, or also again and
   * again during a `hold`. Arrow keys always do both.
   */
  readonly repeat?: 'press' | 'hold';
}

/** Returns whether the name is one of its hotkeys. */
type Handler = (name: string, event: KeyboardEvent) => boolean;

const handlers = new Set<Handler>();

/** Whether the focused control has a use of its own for this key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  const typed = 'textarea, input:not([type=radio], [type=checkbox], [type=range])';
  if (target.matches(typed)) return true;
  if (key === ' ') return target.matches('button, summary, select, [type=checkbox], [type=radio]');
  const moves = key.startsWith('Arrow') || key === 'Home' || key === 'End';
  return moves && target.matches('select, [type=radio], [type=range]:not([data-hotkeys])');
}

/** One listener for all hotkeys, so that what a key types outranks its place across the page. */
function onKeyDown(event: KeyboardEvent): void {
  if (event.altKey || event.defaultPrevented || isTaken(event)) return;
  const handled = keyNamesOf(event).some((name) =>
    [...handlers].some((handle) => handle(name, event)),
  );
  if (handled) event.preventDefault();
}

/** Hotkeys for the whole page. */
export function useKeys(keys: Keys, { inDialog, repeat }: KeyOptions = {}): void {
  const handle = useEffectEvent<Handler>((name, event) => {
    const act = keys[name];
    if (!act || (!inDialog && document.querySelector('dialog[open]'))) return false;
    const repeats =
      repeat === 'hold' || name.startsWith('arrow') || (repeat === 'press' && !event.repeat);
    if (repeats || !isSecondPress(event)) act();
    return true;
  });
  useEffect(() => {
    const handler: Handler = (name, event) => handle(name, event);
    addEventListener('keydown', onKeyDown);
    handlers.add(handler);
    return () => void handlers.delete(handler);
  }, []);
}
