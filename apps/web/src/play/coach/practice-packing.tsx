import { useTranslations } from 'next-intl';
import { useMemo, useState, type ReactNode } from 'react';
import { PaceStrip } from '../challenge/pace-strip';
import { Guide } from '../packing/guide';
import { PackingScreen, type PackingScreenProps } from '../packing/packing-screen';
import styles from './coach.module.css';
import { MarginMeter } from './margin-meter';
import { pointerOf } from './pointer';
import { puzzleFloorOf, puzzleOf } from './puzzle';
import { PuzzlePanel } from './puzzle-panel';
import { useHint } from './use-hint';
import { useReviewAllowed } from './use-review-allowed';

/**
 * The shop phase of Practice, with its aids. A ranked run and a race use `PackingScreen` itself,
 * which has none, so no review can reach a decision that counts.
 */
export function PracticePacking(props: PackingScreenProps): ReactNode {
  const t = useTranslations('coach');
  const { run, play } = props;
  const { save, state } = run.progress;
  const allowed = useReviewAllowed(save.ticket);

  const [puzzle] = useState(() => (puzzleFloorOf(run.progress) ? puzzleOf(save) : null));
  const [hinting, setHinting] = useState(false);
  const hint = useHint(allowed && hinting ? puzzle : null, state);
  const action = hint?.status === 'step' ? hint.step.action : null;
  const pointer = useMemo(() => action && pointerOf(state, action), [state, action]);
  const isTouched = save.moves.length > 0 || save.actions.length !== save.challenge?.from;

  return (
    <PackingScreen {...props} pointer={pointer}>
      {allowed && <MarginMeter state={state} />}
      {allowed === false && <p className={styles.held}>{t('held')}</p>}
      <PaceStrip progress={run.progress} />
      {puzzle ? (
        <PuzzlePanel
          state={state}
          hint={hint}
          onToggleHint={allowed ? () => setHinting(!hinting) : undefined}
          onPlay={(next) => play([next])}
          onRestart={isTouched ? run.restart : undefined}
        />
      ) : (
        <Guide state={state} />
      )}
    </PackingScreen>
  );
}
