import type { RunState } from '@chaosforge/engine';
import { useEffect, useRef, type ReactNode } from 'react';
import { RunBackground } from '@/run-view/table/table';
import styles from './play.module.css';

interface RunFrameProps {
  readonly name: string;
  readonly state: RunState;
  /** The name of the screen in it. */
  readonly showing: string;
  readonly busy: boolean;
  readonly children: ReactNode;
}

/** What stays around each screen of a run: its heading and its biome. */
export function RunFrame({ name, state, showing, busy, children }: RunFrameProps): ReactNode {
  // Each screen starts scrolled to its top, with the focus there.
  const top = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) top.current?.focus({ preventScroll: true });
  }, [showing]);

  return (
    <div
      className={styles.run}
      data-immersive={showing === 'ended' ? undefined : true}
      data-showing={showing}
      aria-busy={busy}
    >
      <h1 ref={top} tabIndex={-1} className="visually-hidden">
        {name}
      </h1>
      <RunBackground state={state}>{children}</RunBackground>
    </div>
  );
}
