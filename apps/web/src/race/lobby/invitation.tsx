import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { Button } from '@/ui/button';
import { useCopy } from '@/ui/use-copy';
import { raceHref } from '../race-href';
import styles from './lobby.module.css';

/** A room's code, large enough to read across a table, and its link. */
export function Invitation({ code }: { readonly code: string }): ReactNode {
  const t = useTranslations('raceRoom.invite');
  const link = location.origin + raceHref({ id: code });
  const { field, status, copy } = useCopy(link);
  return (
    <div className={styles.invitation} role="group" aria-label={t('title')}>
      <small>{t('code')}</small>
      <code translate="no">{code}</code>
      <input
        ref={field}
        readOnly
        aria-label={t('link')}
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <Button aria-live="polite" onClick={copy}>
        <Glyph name={status === 'copied' ? 'check' : 'link'} /> {t(status)}
      </Button>
    </div>
  );
}
