import { findGoods, type Goods, type RunState } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Ochl, useGameText } from '@/run-view';
import { newlyStashed, dryRun } from '@/run-view/consequences';
import { ScoreChange } from '@/run-view/score-change';
import { useMemberName } from '@/run-view/use-member-name';
import { dropOf, spotOf, type Hand } from './hand';
import styles from './inspector.module.css';

interface DestinationProps {
  readonly state: RunState;
  readonly hand: Hand;
  readonly held: Goods;
}

/** Where letting go would put the thing in hand, what it would push out, and what it would cost. */
export function Destination({ state, hand, held }: DestinationProps): ReactNode {
  const t = useTranslations();
  const game = useGameText();
  const format = useFormatter();
  const nameOf = useMemberName(state);
  const drop = dropOf(state, hand);
  const { state: after, refusal } = dryRun(state, drop);
  const aimed = hand.aim?.at === 'spot' ? hand.aim.spot : null;
  const spot = after && drop.length > 0 && findGoods(after, held.uid) && spotOf(after, held.uid);
  const items = after ? newlyStashed(state, after).map(({ spec }) => game.ware(spec)) : [];
  return (
    <div className={styles.destination}>
      <p role="status">
        {aimed && (
          <span className="visually-hidden">
            {t('play.aimedAt', {
              member: nameOf(aimed.member),
              column: aimed.x + 1,
              row: aimed.y + 1,
            })}
          </span>
        )}
        {spot && <span>{t('play.goesTo', { member: nameOf(spot.member) })}</span>}
        {items.length > 0 && (
          <span className={styles.stashed}>
            {t('table.changes.stashed', { items: format.list(items) })}
          </span>
        )}
        {refusal && <span className="text-bad">{game.word(`refusal.${refusal}`)}</span>}
      </p>
      <span className={styles.cost}>
        <span className={styles.reserve}>
          <Ochl amount={state.reserve} />
          {after &&
            !refusal &&
            after.reserve !== state.reserve &&
            ` → ${format.number(after.reserve)}`}
        </span>
        <ScoreChange before={state} after={after} />
      </span>
    </div>
  );
}
