import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph, Icon } from '@/art';
import { Countdown, useSecondsUntil } from '@/boards/countdown';
import styles from './parts.module.css';

export type Coin = 'ochl' | 'sigil' | 'gold' | 'merit';

interface AmountProps {
  readonly of: Coin;
  readonly count: number;
  /** What the player has. A larger amount is marked. */
  readonly against?: number;
  readonly signed?: boolean;
}

export function Amount({ of, count, against = Infinity, signed }: AmountProps): ReactNode {
  const t = useTranslations('hub.coin');
  const format = useFormatter();
  return (
    <span className={clsx(styles.amount, count > against && 'text-bad')}>
      <Icon kind="currency" id={of} size="1.25em" label={t(of)} />
      {format.number(count, { signDisplay: signed ? 'exceptZero' : 'auto' })}
    </span>
  );
}

interface BarProps {
  readonly value: number;
  readonly max: number;
  readonly tone?: 'ochl' | 'good';
}

/** Decoration: its figures always stand beside it in words. */
export function Bar({ value, max, tone }: BarProps): ReactNode {
  const share = Math.min(1, Math.max(0, value / max));
  return (
    <span className={styles.bar} data-tone={tone} aria-hidden>
      <i style={{ width: `${100 * share}%` }} />
    </span>
  );
}

interface TimeLeftProps {
  readonly label: string;
  readonly until: string;
}

export function TimeLeft({ label, until }: TimeLeftProps): ReactNode {
  const seconds = useSecondsUntil(until);
  return (
    <span className={styles.timeLeft}>
      <Glyph name="clock" /> {label} {seconds !== undefined && <Countdown seconds={seconds} />}
    </span>
  );
}

interface PortraitProps {
  readonly position: string;
  readonly special?: boolean;
}

/** A member in a brass ring, as large as `--portrait` says. */
export function Portrait({ position, special }: PortraitProps): ReactNode {
  return (
    <span className={clsx(styles.portrait, special && styles.special)}>
      <Icon kind="position" id={position} size="80%" />
    </span>
  );
}
