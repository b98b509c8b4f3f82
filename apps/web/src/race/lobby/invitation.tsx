import { useTranslations } from 'next-intl';
import { useRef, useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { Button } from '@/ui/button';
import { raceHref } from '../race-href';
import styles from './lobby.module.css';

/** A room's code, large enough to read across a table, and its link. */
export function Invitation({ code }: { readonly code: string }): ReactNode {
  const t = useTranslations('raceRoom.invite');
  const field = useRef<HTMLInputElement>(null);
  const [copying, setCopying] = useState<'copy' | 'copied' | 'copyByHand'>('copy');
  const link = location.origin + raceHref({ id: code });

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setCopying('copied');
    } catch {
      // There is no clipboard on a page served without HTTPS, as at a LAN party.
      field.current?.focus();
      setCopying('copyByHand');
    }
  }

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
      <Button aria-live="polite" onClick={() => void copy()}>
        <Glyph name={copying === 'copied' ? 'check' : 'link'} /> {t(copying)}
      </Button>
    </div>
  );
}
