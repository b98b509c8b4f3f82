'use client';

import type { RunState } from '@chaosforge/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '@/art';
import styles from './blessing-view.module.css';
import { useBlessingLines } from './cards/bonus-cards';
import { SquadView } from './table/member-view';
import { useGameText } from './use-game-text';

interface BlessingViewProps {
  readonly state: RunState;
  readonly onChoose?: (choice: number) => void;
}

/** The pick of one in three, over the squad that it is for. */
export function BlessingView({ state, onChoose }: BlessingViewProps): ReactNode {
  const t = useTranslations('run');
  const game = useGameText();
  const linesOf = useBlessingLines();
  return (
    <div className={styles.view}>
      <section aria-label={t('chooseBlessing')}>
        <h2 className={styles.title}>{t('chooseBlessing')}</h2>
        <div className={styles.choices}>
          {state.choices.map((spec, choice) => {
            const pool = spec.kind === 'ruin' ? 'ruin' : spec.pool;
            return (
              <button
                key={spec.id}
                type="button"
                className={clsx(styles.choice, styles[pool])}
                disabled={!onChoose}
                onClick={() => onChoose?.(choice)}
              >
                <Icon kind={spec.kind} id={spec.id} className={styles.icon} />
                <span className={styles.text}>
                  <strong>{game.word(`${spec.kind}.${spec.id}.name`)}</strong>
                  <small>{t(`pool.${pool}`)}</small>
                  {linesOf({ rules: state.rules, spec, floor: state.floor + 1 }).map((line) => (
                    <span key={line}>{line}</span>
                  ))}
                </span>
              </button>
            );
          })}
        </div>
      </section>
      <SquadView state={state} />
    </div>
  );
}
