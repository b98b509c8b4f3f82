import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import styles from './choice.module.css';

interface ChoiceProps {
  /** Choices that share a group exclude one another. Without one it is a checkbox. */
  readonly group?: string;
  readonly picked: boolean;
  readonly onChange: () => void;
  readonly children: ReactNode;
}

/** A card that can be chosen. */
export function Choice({ group, picked, onChange, children }: ChoiceProps): ReactNode {
  return (
    <label className={styles.choice}>
      {children}
      {picked && <Glyph name="check" className={styles.tick} />}
      <input
        className="covers-label"
        type={group ? 'radio' : 'checkbox'}
        name={group}
        checked={picked}
        onChange={onChange}
      />
    </label>
  );
}

interface ChoicesProps {
  readonly label: string;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

export function Choices({ label, wide, children }: ChoicesProps): ReactNode {
  return (
    <div role="group" aria-label={label} className={styles.choices} data-wide={wide}>
      {children}
    </div>
  );
}
