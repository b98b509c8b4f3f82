import type { RunState } from '@chaosforge/engine';
import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './amounts.module.css';
import { scoreChangeOf } from './consequences';

interface ScoreChangeProps {
  readonly before: RunState;
  /** Null if the act is impossible. */
  readonly after: RunState | null;
}

/** What an act would cost the score, or add to it. */
export function ScoreChange({ before, after }: ScoreChangeProps): ReactNode {
  const t = useTranslations('table');
  const format = useFormatter();
  const change = after && scoreChangeOf(before, after);
  if (change === null) return null;
  const points = change === 0 ? '±0' : format.number(change, { signDisplay: 'always' });
  return (
    <span className={clsx(styles.score, change > 0 && styles.better)} data-score-change={change}>
      {t('scoreChange', { points })}
    </span>
  );
}
