import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { LinkButton } from '@/ui/button';
import styles from './channel.module.css';
import { hrefOfShow, type Show } from './programme';

interface ChannelBarProps {
  readonly title: ReactNode;
  readonly show: Show;
  readonly children?: ReactNode;
}

/** Heads a page that shows one thing after another, and leads to the own page of what is on. */
export function ChannelBar({ title, show, children }: ChannelBarProps): ReactNode {
  const t = useTranslations('guide');
  return (
    <div className={styles.bar}>
      <b>{title}</b>
      {show.reason !== 'live' && <span>{t(`reason.${show.reason}`)}</span>}
      <LinkButton size="small" tone="quiet" href={hrefOfShow(show)} prefetch={false}>
        <Glyph name="link" /> <span>{t(`open.${show.kind}`)}</span>
      </LinkButton>
      {children}
    </div>
  );
}
