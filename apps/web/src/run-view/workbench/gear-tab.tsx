import { markCostOf, refusalOf } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { Button } from '@/ui/button';
import { Ochl } from '../amounts';
import { afterPaying } from '../consequences';
import { ScoreChange } from '../score-change';
import { useGameText } from '../use-game-text';
import type { GearContext } from './inventory';
import { FittingRow } from './fitting-row';
import styles from './workbench.module.css';

/** What is on the gear, to upgrade or take off, and the tags that it can take. */
export function GearTab(context: GearContext): ReactNode {
  const { state, gear, onAction } = context;
  const t = useTranslations('bench');
  const game = useGameText();
  const price = markCostOf(state);
  return (
    <div className={styles.pane}>
      <h3>{t('fitted')}</h3>
      {gear.fittings.length === 0 && <p className={styles.quiet}>{t('nothingFitted')}</p>}
      <ul className={styles.rows}>
        {gear.fittings.map((fitting) => (
          <FittingRow key={fitting.uid} {...context} fitting={fitting} host={gear} misfit={null} />
        ))}
      </ul>
      <h3>{t('tags')}</h3>
      <p className={styles.quiet}>
        {t('tagsHint', { percent: state.rules.workbench.markedCostPercent })}
      </p>
      <div className={styles.buttons}>
        {state.rules.workbench.marks.map((mark) => {
          const action = { type: 'mark', gear: gear.uid, mark } as const;
          const applied = gear.marks.includes(mark);
          return (
            <Button
              key={mark}
              size="small"
              aria-pressed={applied}
              aria-disabled={!applied && (!onAction || refusalOf(state, action) !== null)}
              onClick={() => onAction?.(action)}
            >
              <Glyph name={applied ? 'check' : 'mark'} /> {game.word(`mark.${mark}`)}
              {!applied && <Ochl amount={price} />}
              {!applied && onAction && (
                <ScoreChange before={state} after={afterPaying(state, price)} />
              )}
            </Button>
          );
        })}
      </div>
    </div>
  );
}
