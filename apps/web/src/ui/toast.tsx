'use client';

import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Notice } from './notice';
import styles from './toast.module.css';

const SHOWN_MS = 3_500;

type Tone = 'good' | 'bad';
export type Say = (text: string, tone?: Tone) => void;

/** A message that disappears by itself. Render `toast` anywhere; `say` replaces whatever it was saying. */
export function useToast(): { readonly toast: ReactNode; readonly say: Say } {
  const [said, setSaid] = useState({ text: '', tone: 'bad' as Tone, count: 0 });
  return {
    toast: said.count > 0 && (
      <Toast key={said.count} tone={said.tone}>
        {said.text}
      </Toast>
    ),
    say: (text, tone = 'bad') => setSaid(({ count }) => ({ text, tone, count: count + 1 })),
  };
}

function Toast({
  tone,
  children,
}: {
  readonly tone: Tone;
  readonly children: ReactNode;
}): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // As a popover it lies over any open dialog.
    ref.current?.showPopover();
    const timer = setTimeout(() => ref.current?.hidePopover(), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div ref={ref} popover="manual" className={styles.toast}>
      <Notice tone={tone}>{children}</Notice>
    </div>
  );
}
