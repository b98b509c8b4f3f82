import { entryAt, FLOORS_PER_CHAPTER, resultBreakdownOf, type RunState } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '@/art';
import { Ochl } from '@/run-view';
import styles from './play.module.css';

interface HubPayoutProps {
  readonly state: RunState;
  /** What the server has paid into the vault. */
  readonly ochl: number;
}

/** What a Campaign or Depths run brings back to the hub, and how that follows from its result. */
export function HubPayout({ state, ochl }: HubPayoutProps): ReactNode {
  const t = useTranslations('play.end');
  const { chapter, floors } = state.ticket;
  const { stipend } = entryAt(state.rules.chapters, chapter - 1);
  const { result, ochl: terms } = resultBreakdownOf(state);
  return (
    <div className={styles.payout}>
      <p>
        <b>{t('home')}</b> <Ochl amount={ochl} />
      </p>
      <small>
        {state.rules.finalSale
          ? t('homeSumWithSale', { ...terms, total: result.ochlRemaining, stipend })
          : t('homeSum', { reserve: terms.reserve, stipend })}
      </small>
      {floors < FLOORS_PER_CHAPTER && (
        <p>
          <Icon kind="position" id="knight" size={40} /> {t('knight')}
        </p>
      )}
    </div>
  );
}
