import { TICKS_PER_SECOND, type FloorOutcome } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

/** What a floor is ranked by: the time of a win, or the HP left to the foes after a loss. */
export function FloorResult({ score }: { readonly score: FloorOutcome }): ReactNode {
  const t = useTranslations('race.result');
  return score.won ? (
    <span className="text-good">{t('won', { seconds: score.ticks / TICKS_PER_SECOND })}</span>
  ) : (
    <span className="text-bad">{t('lost', { share: score.foeHpLeft / 1_000 })}</span>
  );
}
