import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';

/** By the reader's own clock, so it is only for what the browser draws. */
export function LocalTime({ time }: { readonly time: string }): ReactNode {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const style = { dateStyle: 'medium', timeStyle: 'short', timeZone } as const;
  return <time dateTime={time}>{useFormatter().dateTime(new Date(time), style)}</time>;
}
