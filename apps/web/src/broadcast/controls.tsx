import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { SoundControl } from '@/battle/sound-control';
import { useFullscreen } from '@/theatre/use-fullscreen';
import { useKeys } from '@/ui/use-keys';
import styles from './controls.module.css';
import type { Choice } from './director';
import { Key } from './key';
import { ReplayControls } from './replay-controls';
import { SeekBar } from './seek-bar';
import type { Moment } from './use-moment';

export interface OutcomeSwitch {
  readonly hidden: boolean;
  readonly toggle: () => void;
}

interface ControlsProps {
  readonly moment: Moment;
  readonly choice: Choice | undefined;
  readonly onChoose: (choice: Choice | undefined) => void;
  /** Without it the outcome stays hidden. */
  readonly outcome: OutcomeSwitch | undefined;
  readonly children: ReactNode;
}

export function Controls(props: ControlsProps): ReactNode {
  const { moment, choice, onChoose, outcome, children } = props;
  const [full, onFull] = useFullscreen();
  const t = useTranslations('broadcast');
  const { schedule, playhead, behind, goLive } = moment;
  const replay = !schedule.live;
  const handBack = (): void => onChoose(undefined);
  const showWall = (): void => onChoose({ kind: 'wall' });
  const skip = schedule.live && schedule.finished ? () => playhead.seek(playhead.end) : undefined;
  useKeys({
    s: skip,
    a: handBack,
    w: showWall,
    f: onFull,
    h: replay ? outcome?.toggle : undefined,
    l: behind ? goLive : undefined,
  });
  return (
    <div
      className={styles.controls}
      role="group"
      aria-label={t('controls')}
      data-repeatable
      data-full={full || undefined}
    >
      {replay && <SeekBar moment={moment} outcomeHidden={outcome?.hidden ?? true} />}
      {replay && <ReplayControls moment={moment} />}
      <span className={styles.group}>
        <Key label={t('auto')} hotkey="A" aria-pressed={!choice} onClick={handBack}>
          {t('auto')}
        </Key>
        <Key label={t('wall')} hotkey="W" aria-pressed={choice?.kind === 'wall'} onClick={showWall}>
          {t('wall')}
        </Key>
        {behind && (
          <Key tone="brass" label={t('goLive')} hotkey="L" onClick={goLive}>
            <Glyph name="skip" /> {t('goLive')}
          </Key>
        )}
        {skip && (
          <Key label={t('skip')} hotkey="S" onClick={skip}>
            <Glyph name="trophy" />
          </Key>
        )}
      </span>
      <span className={styles.hint}>{t(choice ? 'hint.chosen' : 'hint.auto')}</span>
      <span className={styles.group}>
        {children}
        {replay && outcome && (
          <Key
            label={t('hideOutcome')}
            hotkey="H"
            aria-pressed={outcome.hidden}
            onClick={outcome.toggle}
          >
            <Glyph name="eye-off" />
          </Key>
        )}
        <Key label={t('fullscreen')} hotkey="F" aria-pressed={full} onClick={onFull}>
          <Glyph name="fullscreen" />
        </Key>
        <SoundControl />
      </span>
    </div>
  );
}
