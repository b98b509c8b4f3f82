import { durabilityMaxOf, durabilityOf } from '@chaosforge/engine';
import type { Action, Item, RunState } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { Ochl, useGameText } from '@/run-view';
import { Lines } from '@/run-view/cards/card';
import { newlyScarred, dryRun } from '@/run-view/consequences';
import { ScoreChange } from '@/run-view/score-change';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { useKeys } from '@/ui/use-keys';
import { repairsOf } from './options';
import styles from './packing.module.css';

interface RepairAllProps {
  readonly state: RunState;
  readonly play: (actions: readonly Action[]) => void;
}

function durabilityText(item: Item): string {
  return `${durabilityOf(item)} / ${durabilityMaxOf(item)}`;
}

/** Repairs everything in the satchels, and asks first if that would leave scars. */
export function RepairAll({ state, play }: RepairAllProps): ReactNode {
  const t = useTranslations();
  const game = useGameText();
  const [asking, setAsking] = useState(false);
  const { actions, ochl } = repairsOf(state);
  const { state: after, refusal } = dryRun(state, actions);
  const scarred = after && !refusal ? newlyScarred(state, after) : [];
  const label = t('play.repairAll');
  const back = (): void => setAsking(false);
  const press = (): void => (scarred.length > 0 ? setAsking(true) : play(actions));
  useKeys({ a: press });

  function repair(): void {
    back();
    play(actions);
  }

  const answers = (
    <>
      <Button onClick={back}>{t('shell.cancel')}</Button>
      <Button tone="brass" data-autofocus onClick={repair}>
        {label} <Ochl amount={ochl} />
      </Button>
    </>
  );
  return (
    <>
      <Button
        className={styles.repair}
        title={`${label} (A)`}
        aria-disabled={actions.length === 0}
        onClick={press}
      >
        <span>
          {' '}
          <Glyph name="repair" />
          <span className={styles.longLabel}>{label}</span>
          {ochl > 0 && <Ochl amount={ochl} short={ochl > state.reserve} />}
        </span>
        <ScoreChange before={state} after={after} />
      </Button>
      {asking && (
        <Dialog title={label} onClose={back} actions={answers}>
          <p>{t('play.scarring')}</p>
          <Lines
            lines={scarred.map(
              ([old, item]) =>
                `${game.ware(item.spec)}: ${durabilityText(old)} → ${durabilityText(item)}`,
            )}
          />
          <ScoreChange before={state} after={after} />
        </Dialog>
      )}
    </>
  );
}
