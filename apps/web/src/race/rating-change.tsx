import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';

const TONES = ['text-bad', 'text-dim', 'text-good'];

/** What a race did to a rating, such as +24. */
export function RatingChange({ change }: { readonly change: number }): ReactNode {
  const figure = useFormatter().number(change, { signDisplay: 'always' });
  return <b className={TONES[Math.sign(change) + 1]}>{figure}</b>;
}
