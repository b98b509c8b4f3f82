import type { ReactNode } from 'react';
import { RacerName } from '@/race/racer-name';
import styles from './name.module.css';
import { racerOf, type Moment } from './use-moment';

export function Name({ moment, id }: { readonly moment: Moment; readonly id: string }): ReactNode {
  const racer = racerOf(moment, id);
  return racer && <RacerName racer={racer} />;
}

/** A place as a medal, in the size of the text around it. */
export function Place({ place }: { readonly place: number | null }): ReactNode {
  return (
    <span className={styles.place} data-place={place}>
      {place ?? '–'}
    </span>
  );
}
