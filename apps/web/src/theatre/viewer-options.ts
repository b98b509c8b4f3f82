import { useEffect, useEffectEvent } from 'react';

/** A stretch of time in which there has been nothing more to show. */
export interface Idle {
  readonly ms: number;
  /** Whether more may come: the player is in the shop, or the verdict is on its way. */
  readonly expectsMore: boolean;
}

/** Where a run is shown, if not on its own page. */
export interface ViewerOptions {
  /** In a frame on another site: a replay waits to be started, and has no tools or notes. */
  readonly embedded?: boolean;
  /** For a stream: it plays by itself, and has no controls at all. */
  readonly bare?: boolean;
  /** On a page that shows one thing after another, which may then go on to the next. */
  readonly onIdle?: (idle: Idle) => void;
}

const IDLE_MS = 8_000;

/** Whether the viewer has something open that would close if the page went on. */
function isViewerBusy(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

/** Calls `onIdle` every few seconds, for as long as there is nothing more to show. */
export function useAutoAdvance(
  idle: boolean,
  { onIdle }: ViewerOptions,
  expectsMore = false,
): void {
  const advance = useEffectEvent((ms: number) => isViewerBusy() || onIdle?.({ ms, expectsMore }));
  useEffect(() => {
    if (!idle) return;
    let ms = 0;
    const timer = setInterval(() => advance((ms += IDLE_MS)), IDLE_MS);
    return () => clearInterval(timer);
  }, [idle, expectsMore]);
}
