import { useEffect, useEffectEvent } from 'react';

/*
 * While any panel is open, one extra history entry guards the page. The back button takes that
 * entry and closes the top panel; the entry is put back if others are still open.
 */
const closers: (() => void)[] = [];
let leavingGuard = false;

function guarded(): boolean {
  return (history.state as { panelGuard?: boolean } | null)?.panelGuard === true;
}

/** Runs a task later, so that one panel giving way to another leaves history alone. */
function settleSoon(): void {
  setTimeout(() => {
    if (leavingGuard || guarded() === closers.length > 0) return;
    leavingGuard = guarded();
    if (leavingGuard) history.back();
    else history.pushState({ panelGuard: true }, '');
  });
}

function onPop(): void {
  const ours = leavingGuard;
  leavingGuard = false;
  if (!ours && guarded()) return;
  if (!ours) closers.at(-1)?.();
  settleSoon();
}

/** Makes the back button close a panel instead of leaving the page. */
export function useBackToClose(open: boolean, onClose: () => void): void {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (!open) return;
    const closer = (): void => close();
    addEventListener('popstate', onPop);
    closers.push(closer);
    settleSoon();
    return () => {
      closers.splice(closers.indexOf(closer), 1);
      settleSoon();
    };
  }, [open]);
}
