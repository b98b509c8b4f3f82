'use client';

import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useSession } from '@/api/session';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Glyph } from '@/art';
import styles from './header.module.css';
import { LanguageSwitch } from './language-switch';

const PAGES = [
  'play',
  'race',
  'hub',
  'daily',
  'leaderboards',
  'live',
  'runs',
  'codex',
  'credits',
] as const;

export function Header(): ReactNode {
  const t = useTranslations('shell');
  const pathname = usePathname();
  // The menu belongs to the page that it was opened on, so leaving that page closes it.
  const [menuOn, setMenuOn] = useState<string | null>(null);
  if (menuOn !== null && menuOn !== pathname) setMenuOn(null);

  return (
    <header className={styles.header}>
      <a className={styles.skip} href="#main">
        {t('skip')}
      </a>
      <Link href="/" prefetch={false} className={styles.brand}>
        <img src="/icon.svg" alt="" width={30} height={30} />
        {t('name')}
      </Link>
      <div className={styles.bar}>
        <Navigation />
      </div>
      <Button
        tone="quiet"
        className={styles.menuButton}
        aria-label={t('menu')}
        onClick={() => setMenuOn(pathname)}
      >
        <Glyph name="menu" />
      </Button>
      {menuOn !== null && (
        <Dialog title={t('menu')} onClose={() => setMenuOn(null)}>
          <div className={styles.menu}>
            <Navigation onSamePage={() => setMenuOn(null)} />
          </div>
        </Dialog>
      )}
    </header>
  );
}

function Navigation({ onSamePage }: { readonly onSamePage?: () => void }): ReactNode {
  const t = useTranslations('shell');
  const pathname = usePathname();
  const { me } = useSession();
  const link = (href: string, label: ReactNode): ReactNode => (
    <Link
      key={href}
      href={href}
      prefetch={false}
      aria-current={`${pathname}/`.startsWith(`${href}/`) ? 'page' : undefined}
      onClick={pathname === href ? onSamePage : undefined}
    >
      {label}
    </Link>
  );
  return (
    <>
      <nav className={styles.links} aria-label={t('menu')}>
        {PAGES.map((page) => link(`/${page}`, t(`nav.${page}`)))}
        <span className={styles.gap} />
        {link(
          '/account',
          <>
            <Glyph name="player" />
            <bdi>{me?.name ?? t('nav.account')}</bdi>
          </>,
        )}
      </nav>
      <LanguageSwitch />
    </>
  );
}
