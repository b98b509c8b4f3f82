import clsx from 'clsx';
import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './row-parts.module.css';

/** The first three are drawn as medals. */
export function Rank({ rank }: { readonly rank: number }): ReactNode {
  const metal = [styles.gold, styles.silver, styles.bronze][rank - 1];
  return <span className={clsx(styles.rank, metal)}>{useFormatter().number(rank)}</span>;
}
