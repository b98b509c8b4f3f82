import type { Action, RunState } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { useReviewText } from '@/review/use-review-text';
import { useGameText } from '@/run-view';
import { Button } from '@/ui/button';
import { useKeys } from '@/ui/use-keys';
import styles from './coach.module.css';
import type { Step } from './route';
import type { Hint } from './use-hint';

interface PuzzlePanelProps {
  readonly state: RunState;
  /** Null while it is hidden. */
  readonly hint: Hint | null;
  /** Absent if no hint may be given. */
  readonly onToggleHint?: () => void;
  readonly onPlay: (action: Action) => void;
  /** Absent if nothing has been done yet. */
  readonly onRestart?: () => void;
}

/** What a puzzle asks, and its hint. */
export function PuzzlePanel(props: PuzzlePanelProps): ReactNode {
  const { state, hint, onToggleHint, onPlay, onRestart } = props;
  const t = useTranslations('coach');
  const shell = useTranslations('shell');
  useKeys({ h: onToggleHint });
  return (
    <section className={styles.puzzle} aria-label={t('puzzle.title')} data-hint={hint?.status}>
      <h2>{hint?.status === 'step' ? t('hint.left', { count: hint.left }) : t('puzzle.title')}</h2>
      <p role="status">
        {hint?.status === 'step' ? (
          <StepText state={state} step={hint.step} />
        ) : hint ? (
          t(hint.status === 'failed' ? 'failed' : `hint.${hint.status}`)
        ) : (
          t('puzzle.lead')
        )}
      </p>
      <div className={styles.buttons}>
        {onToggleHint && (
          <Button
            size="small"
            tone={hint ? 'quiet' : 'enamel'}
            aria-label={t(hint ? 'hint.hide' : 'hint.show')}
            aria-keyshortcuts="H"
            onClick={onToggleHint}
          >
            <Glyph name={hint ? 'eye-off' : 'help'} /> {!hint && t('hint.show')}
          </Button>
        )}
        {hint?.status === 'step' ? (
          <Button size="small" onClick={() => onPlay(hint.step.action)}>
            {t('hint.play')}
          </Button>
        ) : hint?.status === 'failed' ? (
          <Button size="small" onClick={hint.retry}>
            {shell('retry')}
          </Button>
        ) : (
          onRestart &&
          hint?.status !== 'wins' && (
            <Button key="restart" size="small" aria-label={t('puzzle.restart')} onClick={onRestart}>
              <Glyph name="restart" />{' '}
              <span className={styles.longLabel}>{t('puzzle.restart')}</span>
            </Button>
          )
        )}
      </div>
    </section>
  );
}

/** The table marks the place, and a screen reader is told it. */
function StepText({ state, step }: { readonly state: RunState; readonly step: Step }): ReactNode {
  const t = useTranslations('coach.hint');
  const game = useGameText();
  const review = useReviewText(state);
  const { action, idea } = step;
  if (idea.kind === 'stash') return t('stash', { item: game.word(`item.${idea.item}.name`) });
  const to = 'to' in action && action.to;
  return (
    <>
      {review.move(idea)}{' '}
      {to && (
        <span className="visually-hidden">{t('place', { column: to.x + 1, row: to.y + 1 })}</span>
      )}
    </>
  );
}
