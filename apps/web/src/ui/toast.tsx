'use client';

import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Notice } from './notice';
import styles from './toast.module.css';

const SHOWN_MS = 3_500;

/** A message that passes. Show `toast` anywhere; `say` replaces whatever it was saying. */
export function useToast(): { readonly toast: ReactNode; readonly say: (text: string) => void } {
  const [said, setSaid] = useState({ text: '', count: 0 });
  return {
    toast: said.count > 0 && <Toast key={said.count}>{said.text}</Toast>,
    say: (text) => setSaid(({ count }) => ({ text, count: count + 1 })),
  };
}

function Toast({ children }: { readonly children: ReactNode }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // As a popover it lies over any open dialog.
    ref.current?.showPopover();
    const timer = setTimeout(() => ref.current?.hidePopover(), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div ref={ref} popover="manual" className={styles.toast}>
      <Notice tone="bad">{children}</Notice>
    </div>
  );
}
