import clsx from 'clsx';
import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import styles from './button.module.css';

interface Look {
  /** `brass` is for the one thing to do next. */
  readonly tone?: 'brass' | 'enamel' | 'quiet' | 'danger';
  readonly size?: 'small' | 'medium' | 'large';
}

export function buttonClass({ tone = 'enamel', size = 'medium' }: Look = {}): string {
  return clsx(styles.button, styles[tone], styles[size]);
}

export type ButtonProps = Look & ComponentProps<'button'>;

export function Button({ tone, size, className, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={clsx(buttonClass({ tone, size }), className)} {...rest} />
  );
}

export function LinkButton({
  tone,
  size,
  className,
  ...rest
}: Look & ComponentProps<typeof Link>): ReactNode {
  return <Link className={clsx(buttonClass({ tone, size }), className)} {...rest} />;
}
