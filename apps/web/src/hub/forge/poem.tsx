import { hubRules, type CodexPoem } from '@chaosforge/content';
import type { Element } from '@chaosforge/engine';
import type { PoemScore } from '@chaosforge/hub';
import { useFormatter, useLocale, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Icon } from '@/art';
import { useGameText } from '@/run-view/use-game-text';
import { Button } from '@/ui/button';
import { TextArea } from '@/ui/field';
import { Bar } from '../parts';
import { Confirm, Hint } from '../rooms/room';
import { useHubScreen } from '../use-hub';
import styles from './forge.module.css';

const { codex, poem: terms } = hubRules.crafting;
const MEASURES = ['lines', 'balance', 'variety', 'bearing'] as const;

export function useCodexText(): (poem: CodexPoem) => string {
  const locale = useLocale();
  return ({ text }) => text[locale];
}

export function PoemText({ children }: { readonly children: string }): ReactNode {
  return (
    <p className={styles.poem} dir="auto">
      {children}
    </p>
  );
}

interface PoemFieldProps {
  readonly poem: string;
  readonly element: Element | null;
  readonly onChange: (poem: string) => void;
}

export function PoemField({ poem, element, onChange }: PoemFieldProps): ReactNode {
  const t = useTranslations();
  const game = useGameText();
  const textOf = useCodexText();
  const { unlocked } = useHubScreen().hub;
  const owned = codex.filter(({ id }) => unlocked.includes(id));
  const { charsMax: max, linesMax: lines, codexBonusPercent: percent } = terms;
  const chosen = owned.find((one) => textOf(one) === poem);
  const [offered, setOffered] = useState<string>();
  const back = (): void => setOffered(undefined);
  // Only the player's own poem needs a warning: a codex poem can be picked again.
  const written =
    poem.trim() !== '' && !owned.some(({ text }) => Object.values(text).includes(poem));

  function replace(text: string): void {
    onChange(text);
    back();
  }

  return (
    <>
      <TextArea
        label={t('hub.forge.write')}
        hint={t('hub.forge.length', { count: Array.from(poem).length, max, lines })}
        rows={4}
        value={poem}
        onChange={({ target }) => onChange(target.value)}
      />
      {owned.length === 0 && <Hint>{t('hub.forge.noCodex', { percent })}</Hint>}
      <div className={styles.codex}>
        {owned.map((one) => (
          <Button
            key={one.id}
            size="small"
            aria-pressed={one === chosen}
            onClick={() => (written ? setOffered : onChange)(textOf(one))}
          >
            <Icon kind="element" id={one.element} /> {t(`hubText.poem.${one.id}`)}
          </Button>
        ))}
      </div>
      {chosen && chosen.element !== element && (
        <Hint>
          {t('hub.forge.otherElement', { element: game.word(`element.${chosen.element}`) })}
        </Hint>
      )}
      {offered !== undefined && (
        <Confirm title={t('hub.forge.replace')} onClose={back} onConfirm={() => replace(offered)}>
          <p>{t('hub.forge.replaceText')}</p>
          <PoemText>{poem}</PoemText>
          <p>{t('hub.forge.replaceWith')}</p>
          <PoemText>{offered}</PoemText>
        </Confirm>
      )}
    </>
  );
}

/** Where a poem's points came from, and what they are worth. */
export function ScoreSheet({ score }: { readonly score: PoemScore }): ReactNode {
  const t = useTranslations('hub.score');
  const names = useTranslations('hubText');
  const format = useFormatter();
  const { total, bonusPercent: percent, named } = score;
  if (score.codex) {
    const poem = names(`poem.${score.codex}`);
    return <p className={styles.bonus}>{t('codex', { poem, percent })}</p>;
  }
  const figures = {
    ...terms.linesWanted,
    named: format.list(named.map((id) => names(`material.${id}`))),
  };
  const how = (measure: (typeof MEASURES)[number]): string =>
    t(measure === 'bearing' && named.length > 0 ? 'named' : `${measure}How`, figures);
  return (
    <>
      <ul className={styles.measures}>
        {MEASURES.map((measure) => (
          <li key={measure}>
            <span>
              <b>{t(measure)}</b> <small>{how(measure)}</small>
            </span>
            <Bar value={score[measure]} max={terms.points[measure]} />
            <small>{`${score[measure]} / ${terms.points[measure]}`}</small>
          </li>
        ))}
      </ul>
      <p className={styles.bonus}>{t('own', { total, percent })}</p>
      <Hint>{t('method', { percent: terms.ownBonusPercent, words: terms.wordsWanted })}</Hint>
    </>
  );
}
