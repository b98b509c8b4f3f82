import { resultBreakdownOf, squadWorthOf, type RunState } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { TipButton } from '@/ui/tip-button';
import { Ochl, Stat } from '../amounts';
import { playsForScore, worthCounts } from '../consequences';
import styles from './hud.module.css';

interface ReserveProps {
  readonly state: RunState;
  /** The run as it would be after the drop. */
  readonly preview: RunState;
}

/** The Ochl in hand and, where the run ends in a sale, what the squad is worth. */
export function Reserve({ state, preview }: ReserveProps): ReactNode {
  const t = useTranslations();
  const showsWorth = worthCounts(state);
  const hint = t(playsForScore(state) ? 'table.reserveHint' : 'table.reserveHintInRace');
  const worth = squadWorthOf(state);
  return (
    <TipButton
      className={styles.reserve}
      placement="bottom"
      tip={showsWorth ? <WorthHint state={state} /> : hint}
      data-reserve={state.reserve}
    >
      <Ochl key={state.reserve} amount={state.reserve} />
      {showsWorth && (
        <span className={styles.worth} data-worth={worth}>
          <small aria-hidden>{t('run.stat.worth')}</small>
          <Stat stat="worth" value={worth} next={squadWorthOf(preview)} />
        </span>
      )}
    </TipButton>
  );
}

function WorthHint({ state }: { readonly state: RunState }): ReactNode {
  const t = useTranslations('table');
  const { ochl, score } = resultBreakdownOf(state);
  const each = state.rules.rewards.score.ochl;
  return (
    <span className={styles.hint}>
      <span>{t('reserveHint')}</span>
      <span>{t('worthHint')}</span>
      <b>{t('worthSum', { ...ochl, each, points: score.ochl })}</b>
    </span>
  );
}
