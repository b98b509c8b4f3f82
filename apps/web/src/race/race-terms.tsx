import type { RaceTerms as Terms } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import type { Chapter } from '@/boards/chapters';
import { useChapterName } from '@/boards/use-chapter-name';
import styles from './race-banner.module.css';

interface RaceTermsProps {
  /** With a `number`, it is that race of its series. */
  readonly race: Omit<Terms, 'chapter'> & { readonly number?: number };
  readonly chapter?: Chapter;
}

/** What is raced, as a row of tags. */
export function RaceTerms({ race, chapter }: RaceTermsProps): ReactNode {
  const t = useTranslations('raceRoom.terms');
  const nameOf = useChapterName();
  const { floors, shopSeconds, series, number = 1 } = race;
  return (
    <ul className={styles.terms}>
      {chapter && <li>{nameOf(chapter)}</li>}
      <li>
        <Glyph name="fight" /> {t('floors', { floors })}
      </li>
      <li>
        <Glyph name="clock" /> {t('shop', { seconds: shopSeconds })}
      </li>
      {series > 1 && (
        <li>
          <Glyph name="trophy" /> {t('number', { number, series })}
        </li>
      )}
    </ul>
  );
}
