import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import styles from './pick.module.css';

interface PickProps {
  /** Picks that share a group exclude one another. Without one it is a checkbox. */
  readonly group?: string;
  readonly picked: boolean;
  readonly onChange: () => void;
  readonly children: ReactNode;
}

/** A card that can be chosen. */
export function Pick({ group, picked, onChange, children }: PickProps): ReactNode {
  return (
    <label className={styles.pick}>
      {children}
      {picked && <Glyph name="check" className={styles.tick} />}
      <input
        type={group ? 'radio' : 'checkbox'}
        name={group}
        checked={picked}
        onChange={onChange}
      />
    </label>
  );
}

interface PicksProps {
  readonly label: string;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

export function Picks({ label, wide, children }: PicksProps): ReactNode {
  return (
    <div role="group" aria-label={label} className={styles.picks} data-wide={wide}>
      {children}
    </div>
  );
}
