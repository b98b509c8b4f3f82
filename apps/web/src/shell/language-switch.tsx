'use client';

import { hasLocale, useLocale, useTranslations } from 'next-intl';
import { useOptimistic, type ReactNode } from 'react';
import { LOCALES, LOCALE_COOKIE, LOCALE_NAMES } from '@/i18n/locales';
import { Glyph } from '@/art';
import styles from './header.module.css';
import { usePageRefresh } from './use-page-refresh';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export function LanguageSwitch(): ReactNode {
  const t = useTranslations('shell');
  const refresh = usePageRefresh();
  const [shown, show] = useOptimistic(useLocale());

  function choose(locale: string): void {
    if (!hasLocale(LOCALES, locale)) return;
    document.cookie = `${LOCALE_COOKIE}=${locale}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
    refresh(() => show(locale));
  }

  return (
    <div className={styles.language}>
      <Glyph name="language" />
      <select
        aria-label={t('language')}
        value={shown}
        onChange={({ target }) => choose(target.value)}
      >
        {LOCALES.map((locale) => (
          <option key={locale} value={locale} lang={locale}>
            {LOCALE_NAMES[locale]}
          </option>
        ))}
      </select>
    </div>
  );
}
