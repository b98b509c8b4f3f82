import type { RunDetailsFragment } from '@chaosforge/client/theatre';
import { MODES } from '@chaosforge/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { Glyph } from '../art';
import { floorsWonOf } from '../battle/floor-number';
import { useIsHydrated } from '../ui/use-is-hydrated';
import { useStored } from '../ui/use-stored';
import { RunHeader } from './run-header';
import styles from './theatre.module.css';

/** A run's heading and result, for the first HTML and for as long as the theatre is on its way. */
export function RunSummary({ run }: { readonly run: RunDetailsFragment }): ReactNode {
  const t = useTranslations();
  const [stored] = useStored('theatre.outcome');
  const linked = useSearchParams().get('outcome');
  // Only the browser knows whether this device hides outcomes.
  const awaitsScript = !useIsHydrated() && linked === null;
  const result = run.replayUrl && (linked ?? stored) !== 'hidden' ? run.result : null;

  function outcome({ cleared, score, floorReached }: NonNullable<typeof result>): string {
    const floors = floorsWonOf(run, floorReached);
    if (MODES[run.mode].refereed) return t('boards.floorsWon', { floors });
    return t(cleared ? 'theatre.cleared' : 'theatre.stopped', { score, floors });
  }

  return (
    <RunHeader source={run} terms={run}>
      {result && (
        <strong className={clsx(styles.outcome, awaitsScript && 'awaits-script')}>
          <Glyph name={result.cleared ? 'trophy' : 'retreat'} /> {outcome(result)}
        </strong>
      )}
    </RunHeader>
  );
}
