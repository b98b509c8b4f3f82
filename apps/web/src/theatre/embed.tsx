'use client';

import type { MouseEvent, ReactNode } from 'react';
import styles from './theatre.module.css';

/** The rest of the site must never show inside another site's frame. */
function leaveFrame({ target }: MouseEvent): void {
  if (target instanceof Element) target.closest('a')?.setAttribute('target', '_blank');
}

/** A page without the site's header, whose links open in a new tab. */
export function Embed({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div className={styles.embed} onClickCapture={leaveFrame}>
      {children}
    </div>
  );
}
