import type { RunState } from '@chaosforge/engine';
import { useEffect, useRef } from 'react';
import type { GoodsSource } from '@/run-view/controls';

function selectorOf(source: GoodsSource): string {
  return 'offer' in source
    ? `[data-offer="${source.offer}"] button`
    : `[data-ware="${source.uid}"]`;
}

/**
 * A move, an undo or an emptied hand can take away the button that had the focus. This gives the
 * focus to the same goods where they now lie, or else to the open panel or the shop.
 */
export function useFocusReturn(state: RunState, source: GoodsSource | undefined): void {
  const focused = useRef<HTMLElement>(null);
  useEffect(() => {
    const note = ({ target }: FocusEvent): void => {
      if (target instanceof HTMLElement) focused.current = target;
    };
    addEventListener('focusin', note);
    return () => removeEventListener('focusin', note);
  }, []);

  const lastSource = useRef(source);
  useEffect(() => {
    const released = source ? undefined : lastSource.current;
    lastSource.current = source;
    const lost = focused.current?.isConnected === false ? focused.current : undefined;
    if ((!released && !lost) || document.activeElement !== document.body) return;
    const uid = lost?.dataset.ware;
    const goods = released ?? (uid && { uid: Number(uid) });
    const places = [
      'dialog[open] [tabindex="0"]',
      ...(goods ? [selectorOf(goods)] : []),
      '[data-offer] button',
      '[data-region=shop] button',
    ];
    places
      .flatMap((place) => document.querySelector<HTMLElement>(place) ?? [])[0]
      ?.focus({ preventScroll: true });
  }, [state, source]);
}
