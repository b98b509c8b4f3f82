import { currentRuleset } from '@chaosforge/content';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Backdrop, Glyph, Icon } from '@/art';
import { useGameText } from '@/run-view/use-game-text';
import { roman } from '@/run-view/roman';
import styles from './lobby.module.css';

interface ChapterPickerProps {
  readonly chapter: number;
  readonly isOpen: (chapter: number) => boolean;
  readonly seals: readonly number[];
  readonly onChange: (chapter: number) => void;
}

export function ChapterPicker({
  chapter: chosen,
  isOpen,
  seals,
  onChange,
}: ChapterPickerProps): ReactNode {
  const t = useTranslations('run');
  const game = useGameText();
  return (
    <div role="radiogroup" aria-label={t('chapters')} className={styles.chapters}>
      {currentRuleset.chapters.map(({ chapter, biome, element }) => (
        <label key={chapter} className={styles.chapter}>
          <Backdrop biome={biome} />
          <input
            className="covers-label"
            type="radio"
            name="chapter"
            checked={chapter === chosen}
            disabled={!isOpen(chapter)}
            onChange={() => onChange(chapter)}
          />
          <b>{roman(chapter)}</b>
          <span className={styles.biome}>{game.word(`biome.${biome}.name`)}</span>
          <span className={styles.marks}>
            {seals.includes(chapter) && <Icon kind="currency" id="seal" label={t('cleared')} />}
            {isOpen(chapter) ? (
              <Icon kind="element" id={element} label={game.word(`element.${element}`)} />
            ) : (
              <Glyph name="lock" />
            )}
          </span>
        </label>
      ))}
    </div>
  );
}
