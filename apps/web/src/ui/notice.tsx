import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import styles from './notice.module.css';

interface NoticeProps {
  readonly tone?: 'info' | 'good' | 'warn' | 'bad';
  readonly action?: ReactNode;
  readonly children: ReactNode;
}

const GLYPHS = { info: 'info', good: 'check', warn: 'warning', bad: 'warning' } as const;

export function Notice({ tone = 'info', action, children }: NoticeProps): ReactNode {
  return (
    <div className={clsx(styles.notice, `text-${tone}`)} role={tone === 'bad' ? 'alert' : 'status'}>
      <Glyph name={GLYPHS[tone]} />
      <div className={styles.text}>{children}</div>
      {action}
    </div>
  );
}

export function Loading({ children }: { readonly children?: ReactNode }): ReactNode {
  const t = useTranslations('shell');
  return (
    <p className={styles.loading} role="status">
      {children ?? t('loading')}
    </p>
  );
}
