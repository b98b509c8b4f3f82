import { footprintOf, type ItemSpec } from '@chaosforge/engine';
import type { ReactNode } from 'react';
import { ItemArt } from '../art';
import styles from './codex.module.css';

export function Entries({ children }: { readonly children: ReactNode }): ReactNode {
  return <ul className={styles.entries}>{children}</ul>;
}

/** One card of the codex. `figure` stands over it. */
export function Entry({
  figure,
  children,
}: {
  readonly figure?: ReactNode;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <li className={styles.entry}>
      {figure && <div className={styles.figure}>{figure}</div>}
      {children}
    </li>
  );
}

const CELL_PIXELS = 34;

/** An item as it lies in a satchel. All are drawn to one scale, so that their sizes compare. */
export function Shape({ spec }: { readonly spec: ItemSpec }): ReactNode {
  const turns = spec.shape.length > 3 ? 1 : 0;
  const { width, height } = footprintOf(spec.shape, turns);
  return (
    <span
      className={styles.shape}
      style={{ width: width * CELL_PIXELS, height: height * CELL_PIXELS }}
    >
      <ItemArt spec={spec} turns={turns} />
    </span>
  );
}
