import type { ReactNode } from 'react';
import styles from './art.module.css';

/** A biome's scenery. It covers its parent, and only the picture that shows is fetched. */
export function Backdrop({ biome }: { readonly biome: string }): ReactNode {
  return <span className={styles.backdrop} data-biome={biome} aria-hidden />;
}
