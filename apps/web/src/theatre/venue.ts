import { useEffect, useEffectEvent } from 'react';

/** Where a run is shown, if not on its own page. */
export interface Venue {
  /** In a frame on another site: a replay waits to be started, and has no tools or notes. */
  readonly embedded?: boolean;
  /** On TV: asks for the next run. */
  readonly onNext?: () => void;
}

const IDLE_MS = 8_000;

/** Asks for the next run every few seconds, for as long as there is nothing more to show. */
export function useMoveOn(idle: boolean, { onNext }: Venue): void {
  const moveOn = useEffectEvent(() => onNext?.());
  useEffect(() => {
    if (!idle) return;
    const timer = setInterval(() => moveOn(), IDLE_MS);
    return () => clearInterval(timer);
  }, [idle]);
}
