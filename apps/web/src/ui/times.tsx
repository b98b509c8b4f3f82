import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';
import { useIsHydrated } from './use-is-hydrated';

/*
 * The server's locale data and the browser's may spell a date differently. Either is right, so
 * React is told not to take that for a fault.
 */

interface DayProps {
  /** A day, or a moment of it. Days turn at 00:00 UTC for every reader. */
  readonly time: string;
}

export function Day({ time }: DayProps): ReactNode {
  return (
    <time dateTime={time} suppressHydrationWarning>
      {useFormatter().dateTime(new Date(time), { dateStyle: 'medium' })}
    </time>
  );
}

/** By the reader's own clock. The server does not know it, and writes the time in UTC. */
export function LocalTime({ time }: { readonly time: string }): ReactNode {
  const local = useIsHydrated();
  const timeZone = local ? Intl.DateTimeFormat().resolvedOptions().timeZone : 'UTC';
  const style = { dateStyle: 'medium', timeStyle: 'short', timeZone } as const;
  const text = useFormatter().dateTime(new Date(time), style);
  return (
    <time dateTime={time} className={local ? undefined : 'awaits-script'} suppressHydrationWarning>
      {local ? text : `${text} UTC`}
    </time>
  );
}
