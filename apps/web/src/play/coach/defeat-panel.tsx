import type { RunState } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { useDefeat } from '@/review/use-defeat';
import { useReviewText } from '@/review/use-review-text';
import { Button } from '@/ui/button';
import { Panel } from '@/ui/panel';
import type { ChallengeParams } from '../challenge/challenge-params';
import { SharePuzzle } from '../challenge/share-puzzle';
import type { Run } from '../run/use-run';
import styles from './coach.module.css';
import { retryOf } from './retry';
import { useReviewAllowed } from './use-review-allowed';

interface DefeatPanelProps {
  /** The run just before its fatal fight. */
  readonly before: RunState;
  readonly run: Run;
  readonly onChallenge: (params: ChallengeParams) => void;
}

/** How close the lost fight was, what would have won it, and the way to try. */
export function DefeatPanel({ run, before, onChallenge }: DefeatPanelProps): ReactNode {
  const t = useTranslations('coach');
  const shell = useTranslations('shell');
  const review = useReviewText(before);
  const allowed = useReviewAllowed(before.ticket);
  const defeat = useDefeat(allowed ? before : null);
  const retry = retryOf(run);

  function sentence(): string {
    if (allowed === false) return t('held');
    if (defeat.status === 'failed') return t('failed');
    return defeat.value ? review.defeat(defeat.value) : t('defeat.working');
  }

  return (
    <Panel className={styles.defeat} aria-label={t('defeat.title')}>
      <p role="status" data-defeat={defeat.status}>
        {sentence()}{' '}
        {defeat.status === 'failed' && (
          <Button size="small" onClick={defeat.retry}>
            {shell('retry')}
          </Button>
        )}
      </p>
      {retry === 'afterVerdict' && <small>{t('defeat.afterVerdict')}</small>}
      {retry && retry !== 'afterVerdict' && (
        <div className={styles.choices}>
          <Button tone="brass" onClick={() => onChallenge(retry)}>
            <Glyph name="fight" /> {t('goal.retry')}
          </Button>
          <SharePuzzle params={retry} />
        </div>
      )}
    </Panel>
  );
}
