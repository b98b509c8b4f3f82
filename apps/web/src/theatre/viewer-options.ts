import { useEffect, useEffectEvent } from 'react';

/** Where a run is shown, if not on its own page. */
export interface ViewerOptions {
  /** In a frame on another site: a replay waits to be started, and has no tools or notes. */
  readonly embedded?: boolean;
  /** On TV: asks for the next run. */
  readonly onNext?: () => void;
}

const IDLE_MS = 8_000;

/** Asks for the next run every few seconds, for as long as there is nothing more to show. */
export function useAutoAdvance(idle: boolean, { onNext }: ViewerOptions): void {
  const advance = useEffectEvent(() => onNext?.());
  useEffect(() => {
    if (!idle) return;
    const timer = setInterval(() => advance(), IDLE_MS);
    return () => clearInterval(timer);
  }, [idle]);
}
