import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import type { Clock } from '../battle/playhead';
import type { Setting } from './shot';

interface StageProps {
  readonly setting: Setting;
  readonly clock: Clock;
  readonly label: string;
  readonly className?: string;
  /** Called if Pixi or its pictures cannot be loaded. Keep its identity stable. */
  readonly onFailure: () => void;
}

export function Stage({ setting, clock, label, className, onFailure }: StageProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = host.current;
    if (!element) return;
    const unmount = new AbortController();
    import('./mount')
      .then(({ mountStage }) => mountStage(element, setting, clock, unmount.signal))
      .catch(onFailure);
    return () => unmount.abort();
  }, [setting, clock, onFailure]);
  return <div ref={host} className={className} role="img" aria-label={label} />;
}

/** Fetches Pixi and the sheets ahead of the first battle. A failure shows when they are needed. */
export function preloadStage(): void {
  import('./mount').then(({ warmStage }) => warmStage()).catch(() => undefined);
}
