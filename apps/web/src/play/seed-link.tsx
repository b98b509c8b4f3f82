import type { Ticket } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { TextField } from '@/ui/field';
import { seedHref } from './lobby/lobby-params';

/** The link that gives others this Practice run's seed, chapter and ruleset. */
export function SeedLink(props: { readonly ticket: Ticket; readonly seed: string }): ReactNode {
  const t = useTranslations('play.lobby');
  return (
    <TextField
      label={t('seedLink')}
      readOnly
      value={location.origin + seedHref(props.ticket, props.seed)}
      onFocus={({ target }) => target.select()}
    />
  );
}
