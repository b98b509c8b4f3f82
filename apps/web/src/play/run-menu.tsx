import { resultBreakdownOf } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { Button } from '@/ui/button';
import { SharePuzzle } from './challenge/share-puzzle';
import { puzzleFloorOf } from './coach/puzzle';
import { puzzleParamsOf } from './coach/retry';
import { MenuButtons } from './menu-buttons';
import styles from './play.module.css';
import type { Progress } from './run/progress';
import { SeedLink } from './seed-link';

interface RunMenuProps {
  readonly progress: Progress;
  readonly onRetreat: () => void;
  readonly onLeave: () => void;
}

/** The menu of a run that is played alone. */
export function RunMenu({ progress, onRetreat, onLeave }: RunMenuProps): ReactNode {
  const { save, state } = progress;
  const t = useTranslations('play.menu');
  const coach = useTranslations('coach');
  const { result, ochl } = resultBreakdownOf(state);
  const warning = (
    <>
      <p>{t('retreatText', { score: result.score })}</p>
      {state.rules.finalSale && <p>{t('retreatSale', ochl)}</p>}
      {!save.secret && state.floorsWon < state.rules.rewards.floorsWonMin && (
        <p>{t('retreatEarly', { floors: state.rules.rewards.floorsWonMin })}</p>
      )}
    </>
  );
  return (
    <MenuButtons
      state={state}
      moreKeys={[
        ...(save.secret ? [[coach('margin.title'), 'G'] as const] : []),
        ...(puzzleFloorOf(progress) ? [[coach('hint.show'), 'H'] as const] : []),
      ]}
      quit={{ label: t('retreat'), warning, onConfirm: onRetreat }}
      choices={
        <>
          <PuzzleLink progress={progress} />
          <Button onClick={onLeave}>
            <Glyph name="home" /> {t('leave')}
          </Button>
        </>
      }
    >
      <p>
        {t(save.secret ? 'practice' : 'ranked')}{' '}
        {save.seed && (
          <>
            {t('seed')} <b className={styles.seed}>{save.seed}</b>
          </>
        )}
      </p>
      {save.seed && <SeedLink ticket={save.ticket} seed={save.seed} />}
    </MenuButtons>
  );
}

function PuzzleLink({ progress }: Pick<RunMenuProps, 'progress'>): ReactNode {
  const params = puzzleParamsOf(progress);
  return params && <SharePuzzle params={params} />;
}
