import { useEffect, useRef, useState, type ReactNode } from 'react';
import { inTime } from '../api/waits';
import type { Clock } from '../battle/playhead';
import type { StageSetup } from './stage-frame';

interface StageProps {
  readonly setup: StageSetup;
  readonly clock: Clock;
  readonly label: string;
  readonly className?: string;
  /** Shown until Pixi and its pictures have come. The clock waits for them too. */
  readonly loading: ReactNode;
  /** Called if Pixi or its pictures cannot be loaded. Keep its identity stable. */
  readonly onFailure: () => void;
}

export function Stage({
  setup,
  clock,
  label,
  className,
  loading,
  onFailure,
}: StageProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const [ready, setReady] = useState(false);
  useEffect(() => {
    const element = host.current;
    if (!element) return;
    const unmount = new AbortController();
    const release = clock.hold();
    void inTime(import('./mount'))
      .then(({ mountStage }) => mountStage(element, setup, clock, unmount.signal))
      .then(() => setReady(true), onFailure)
      .finally(release);
    return () => {
      unmount.abort();
      release();
    };
  }, [setup, clock, onFailure]);
  return (
    <>
      <div ref={host} className={className} role="img" aria-label={label} />
      {!ready && loading}
    </>
  );
}

/** Fetches Pixi and the sheets ahead of the first battle. A failure shows when they are needed. */
export function preloadStage(): void {
  import('./mount').then(({ warmStage }) => warmStage()).catch(() => undefined);
}
