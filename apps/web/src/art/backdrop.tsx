import type { ReactNode } from 'react';
import styles from './art.module.css';

export function Backdrop({ biome }: { readonly biome: string }): ReactNode {
  return <span className={styles.backdrop} data-biome={biome} aria-hidden />;
}
