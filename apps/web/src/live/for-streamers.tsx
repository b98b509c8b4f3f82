import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { LinkButton } from '@/ui/button';
import { TextField } from '@/ui/field';
import { Panel } from '@/ui/panel';
import { followHref } from './follow-href';
import styles from './live.module.css';

/** The addresses that follow a player: at first the reader, if they are signed in. */
export function ForStreamers({ own = '' }: { readonly own?: string }): ReactNode {
  const t = useTranslations('guide.streamers');
  const [name, setName] = useState(own);
  const page = name.trim() && followHref(name.trim());
  const address = (kind: 'page' | 'frame', path: string): ReactNode => (
    <div className={styles.address}>
      <TextField
        readOnly
        label={t(kind)}
        value={location.origin + path}
        onFocus={({ target }) => target.select()}
      />
      <LinkButton
        href={path}
        target="_blank"
        prefetch={false}
        aria-label={`${t('open')}: ${t(kind)}`}
      >
        <Glyph name="link" /> {t('open')}
      </LinkButton>
    </div>
  );
  return (
    <Panel title={t('title')}>
      <p className="text-dim">{t('text')}</p>
      <TextField
        label={t('name')}
        value={name}
        autoComplete="off"
        spellCheck={false}
        onChange={({ target }) => setName(target.value)}
      />
      {page && address('page', page)}
      {page && address('frame', `${page}/embed`)}
    </Panel>
  );
}
