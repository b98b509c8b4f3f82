import type { ReactNode } from 'react';
import { StatGlyph, type StatName } from '../amounts';
import styles from './card.module.css';

interface CardProps {
  readonly icon: ReactNode;
  readonly name: ReactNode;
  readonly kind?: ReactNode;
  readonly children: ReactNode;
}

/** The frame of every tooltip: a picture, a name, what kind of thing it is, and the rest. */
export function Card({ icon, name, kind, children }: CardProps): ReactNode {
  return (
    <div className={styles.card}>
      <div className={styles.head} data-card-head>
        {icon}
        <div>
          <strong className={styles.name}>{name}</strong>
          <span className={styles.kind}>{kind}</span>
        </div>
      </div>
      {children}
    </div>
  );
}

export function Lines({ lines }: { readonly lines: readonly string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <ul className={styles.lines}>
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}

export interface FigureRow {
  readonly stat: StatName;
  readonly label: string;
  readonly value: string;
}

export function FigureList({ rows }: { readonly rows: readonly FigureRow[] }): ReactNode {
  return (
    <dl className={styles.figures}>
      {rows.map(({ stat, label, value }) => (
        <div key={stat}>
          <dt>
            <StatGlyph stat={stat} /> {label}
          </dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Note(props: {
  readonly warning?: boolean;
  readonly children: ReactNode;
}): ReactNode {
  return <p className={props.warning ? styles.warning : styles.note}>{props.children}</p>;
}

interface VariantProps {
  readonly label: string;
  readonly lines: readonly string[];
  /** The lines of the thing as it is, which are left out. */
  readonly now: readonly string[];
}

/** The lines of a card that an action would change. */
export function Variant({ label, lines, now }: VariantProps): ReactNode {
  const changed = lines.filter((line) => !now.includes(line));
  if (changed.length === 0) return null;
  return (
    <p className={styles.next}>
      <b>{label}</b> {changed.join(' · ')}
    </p>
  );
}
