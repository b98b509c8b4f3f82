import { useEffect, useRef } from 'react';
import type { Grip } from '@/run-view/controls';

function placeOf(grip: Grip): HTMLElement | null {
  return 'offer' in grip
    ? document.querySelector(`[data-offer="${grip.offer}"] button`)
    : document.querySelector(`[data-ware="${grip.uid}"]`);
}

/**
 * When the hand empties, the button that had the focus goes with it. This gives the focus to what
 * was held, or if that is sold or bought, to the shop.
 */
export function useFocusReturn(grip: Grip | undefined): void {
  const last = useRef(grip);
  useEffect(() => {
    const released = grip ? undefined : last.current;
    last.current = grip;
    if (!released || document.activeElement !== document.body) return;
    const shop = document.querySelector<HTMLElement>('[data-offer] button');
    (placeOf(released) ?? shop)?.focus({ preventScroll: true });
  }, [grip]);
}
