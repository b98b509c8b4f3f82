import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '@/ui/button';

interface KeyProps extends ButtonProps {
  readonly label: string;
  readonly hotkey: string;
}

/** A small button whose tooltip names its hotkey. */
export function Key({ label, hotkey, ...button }: KeyProps): ReactNode {
  return <Button size="small" aria-label={label} title={`${label} (${hotkey})`} {...button} />;
}
