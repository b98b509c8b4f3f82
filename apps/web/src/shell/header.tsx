'use client';

import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { usePathname, useSearchParams } from 'next/navigation';
import { useId, useRef, useState, type ReactNode } from 'react';
import { useSession } from '@/api/session';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Glyph } from '@/art';
import { currentIn, GROUPS, type Group } from './header-groups';
import styles from './header.module.css';
import { LanguageSwitch } from './language-switch';

export function Header(): ReactNode {
  const t = useTranslations('shell');
  const address = useAddress();
  // The menu belongs to the page that it was opened on, so leaving that page closes it.
  const [menuOn, setMenuOn] = useState<string | null>(null);
  if (menuOn !== null && menuOn !== address) setMenuOn(null);
  const onChoice = (href: string): void => {
    if (href === address) setMenuOn(null);
  };

  return (
    <header className={styles.header}>
      <a className={styles.skip} href="#main">
        {t('skip')}
      </a>
      <Link href="/" prefetch={false} className={styles.brand}>
        <img src="/icon.svg" alt="" width={30} height={30} />
        {t('name')}
      </Link>
      <nav className={styles.bar} aria-label={t('menu')}>
        {GROUPS.map((group) => (
          <Dropdown key={group.label} group={group} />
        ))}
        <Reader />
      </nav>
      <Button
        tone="quiet"
        className={styles.menuButton}
        aria-label={t('menu')}
        onClick={() => setMenuOn(address)}
      >
        <Glyph name="menu" />
      </Button>
      {menuOn !== null && (
        <Dialog title={t('menu')} onClose={() => setMenuOn(null)}>
          <nav className={styles.menu} aria-label={t('menu')}>
            {GROUPS.map((group) => (
              <div key={group.label}>
                <h3>{t(`nav.${group.label}`)}</h3>
                <Pages {...{ group, onChoice }} />
              </div>
            ))}
            <Reader onChoice={onChoice} />
          </nav>
        </Dialog>
      )}
    </header>
  );
}

function useAddress(): string {
  const query = useSearchParams().toString();
  return usePathname() + (query && `?${query}`);
}

function useCurrentIn(group: Group): string | undefined {
  return currentIn(group, usePathname(), useSearchParams().get('mode'));
}

interface PagesProps {
  readonly group: Group;
  readonly onChoice: (href: string) => void;
}

function Pages({ group, onChoice }: PagesProps): ReactNode {
  const t = useTranslations('shell.nav');
  const current = useCurrentIn(group);
  return (
    <ul className={styles.pages}>
      {group.pages.map(([label, href, glyph]) => (
        <li key={href}>
          <Link
            href={href}
            prefetch={false}
            aria-current={href === current ? 'page' : undefined}
            onClick={() => onChoice(href)}
          >
            <Glyph name={glyph} /> {t(label)}
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** The browser opens a popover, announces it and closes it, also before any script has come. */
function Dropdown({ group }: { readonly group: Group }): ReactNode {
  const t = useTranslations('shell.nav');
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const close = (): void => list.current?.hidePopover();
  return (
    <div
      className={styles.group}
      onBlur={({ currentTarget, relatedTarget }) => {
        if (relatedTarget && !currentTarget.contains(relatedTarget)) close();
      }}
      // A page's hotkeys would take Esc from the open list.
      onKeyDown={(event) => list.current?.matches(':popover-open') && event.stopPropagation()}
    >
      <button type="button" popoverTarget={id} aria-current={useCurrentIn(group) !== undefined}>
        {t(group.label)}
      </button>
      <div ref={list} id={id} popover="auto">
        <Pages group={group} onChoice={close} />
      </div>
    </div>
  );
}

/** The reader's account and language. */
function Reader({ onChoice }: Partial<Pick<PagesProps, 'onChoice'>>): ReactNode {
  const t = useTranslations('shell.nav');
  const { me } = useSession();
  return (
    <div className={styles.reader}>
      <Link
        href="/account"
        prefetch={false}
        aria-current={usePathname() === '/account' ? 'page' : undefined}
        onClick={() => onChoice?.('/account')}
      >
        <Glyph name="player" />
        <bdi>{me?.name ?? t('account')}</bdi>
      </Link>
      <LanguageSwitch />
    </div>
  );
}
