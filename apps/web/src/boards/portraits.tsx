import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '@/art';
import styles from './row-parts.module.css';

interface PortraitsProps {
  readonly squad: readonly { readonly position: string; readonly special?: boolean }[];
}

export function Portraits({ squad }: PortraitsProps): ReactNode {
  const game = useTranslations('game.position');
  const names = squad.map(({ position }) => game(`${position}.name`)).join(', ');
  return (
    <span className={styles.squad} role="img" aria-label={names} title={names}>
      {squad.map(({ position, special }, index) => (
        <span key={index} className={clsx(special && styles.special)}>
          <Icon kind="position" id={position} size="82%" />
        </span>
      ))}
    </span>
  );
}
