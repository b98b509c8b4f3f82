import type { RunState } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { StatGlyph, useFigure } from '../amounts';
import { newlyStashed, statChangesOf, tagsLost } from '../consequences';
import { ScoreChange } from '../score-change';
import { useGameText } from '../use-game-text';
import { useMemberName } from '../use-member-name';
import styles from './card.module.css';

interface ChangePreviewProps {
  readonly before: RunState;
  /** Null if the act is impossible. */
  readonly after: RunState | null;
}

/** What an act would do to each member's figures and the score, and what it would stash or lose. */
export function ChangePreview({ before, after }: ChangePreviewProps): ReactNode {
  const t = useTranslations('table.changes');
  const game = useGameText();
  const format = useFormatter();
  const figure = useFigure();
  const nameOf = useMemberName(before);
  if (!after) return null;
  const items = newlyStashed(before, after).map(({ spec }) => game.ware(spec));
  const tags = tagsLost(before, after).map((tag) => game.word(`mark.${tag}`));
  return (
    <span className={styles.changes}>
      {statChangesOf(before, after).map((changes, member) => {
        const visible = changes.filter(({ from, to }) => figure(from) !== figure(to));
        return (
          visible.length > 0 && (
            <span key={member} className={styles.member}>
              {nameOf(member)}{' '}
              {visible.map(({ stat, from, to }) => (
                <b key={stat} data-better={to > from !== (stat === 'upkeep')}>
                  <StatGlyph stat={stat} labelled /> {`${figure(from)} → ${figure(to)} `}
                </b>
              ))}
            </span>
          )
        );
      })}
      <ScoreChange before={before} after={after} />
      {items.length > 0 && (
        <span className={styles.warning}>{t('stashed', { items: format.list(items) })}</span>
      )}
      {tags.length > 0 && (
        <span className={styles.warning}>{t('tagsLost', { tags: format.list(tags) })}</span>
      )}
    </span>
  );
}
