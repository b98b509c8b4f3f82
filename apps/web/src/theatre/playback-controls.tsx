import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph, type GlyphName } from '../art';
import { useClock } from '../battle/playhead';
import { SoundControl } from '../battle/sound-control';
import { useKeys } from '../ui/use-keys';
import { Button } from '../ui/button';
import { CurrentMargin, ReviewMarks } from './review/review-marks';
import type { TheatreReview } from './review/use-theatre-review';
import type { Scene } from './run-timeline';
import styles from './theatre.module.css';
import { SeekBar, useStopwatch } from './seek-bar';
import { useNarration } from './use-narration';
import { SPEEDS, type Playback } from './use-playback';

interface KeyProps {
  readonly glyph: GlyphName;
  readonly label: string;
  readonly hotkey: string;
  readonly pressed?: boolean;
  readonly onClick: () => void;
}

function Key({ glyph, label, hotkey, pressed, onClick }: KeyProps): ReactNode {
  return (
    <Button
      size="small"
      aria-label={label}
      title={`${label} (${hotkey})`}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Glyph name={glyph} />
    </Button>
  );
}

function Elapsed({
  playback: { playhead, outcomeHidden },
}: {
  readonly playback: Playback;
}): ReactNode {
  const stopwatch = useStopwatch();
  const elapsed = useClock(playhead, stopwatch);
  const length = useClock(playhead, () => stopwatch(playhead.end));
  return (
    <span className={styles.elapsed}>{outcomeHidden ? elapsed : `${elapsed} / ${length}`}</span>
  );
}

interface ControlsProps {
  readonly playback: Playback;
  readonly scene: Scene;
  readonly review: TheatreReview;
  readonly full: boolean;
  readonly onFull: () => void;
}

/** The timeline and every control of play, with their keys. */
export function PlaybackControls(props: ControlsProps): ReactNode {
  const { playback, scene, review, full, onFull } = props;
  const { runTimeline, playhead, speed, step, setSpeed } = playback;
  const t = useTranslations();
  const narrate = useNarration(runTimeline);
  const action = useClock(playhead, () => playhead.nextAction);
  const toggle = (): void => playhead.toggle();
  const shift = (by: number): void => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
  const previousAction = (): void => step('action', -1);
  const nextAction = (): void => step('action', 1);
  const previousHit = (): void => step('hit', -1);
  const nextHit = (): void => step('hit', 1);
  useKeys({ ',': previousHit, '.': nextHit }, { repeat: 'hold' });
  useKeys(
    {
      ' ': toggle,
      k: toggle,
      arrowleft: previousAction,
      arrowright: nextAction,

      p: () => step('floor', -1),
      n: () => step('floor', 1),
      home: () => playback.show(playhead.start),
      end: () => playback.show(playhead.end),
      '-': () => shift(-1),
      '+': () => shift(1),
      '=': () => shift(1),
      b: playback.toggleBattlesOnly,
      h: playback.toggleOutcome,
      f: onFull,
      l: playback.live ? playback.goLive : undefined,
    },
    { repeat: 'press' },
  );
  return (
    <div
      className={styles.controls}
      role="group"
      aria-label={t('theatre.controls')}
      data-repeatable
    >
      <SeekBar playback={playback}>
        <ReviewMarks {...{ playback, review }} />
      </SeekBar>
      <div className={styles.keys}>
        <span className={styles.steps}>
          <Key
            glyph="back-step"
            label={t('theatre.previousAction')}
            hotkey="←"
            onClick={previousAction}
          />
          <Key glyph="previous" label={t('theatre.previousHit')} hotkey="," onClick={previousHit} />
          <Button
            tone="brass"
            size="small"
            aria-label={t(`battle.${action}`)}
            title={`${t(`battle.${action}`)} (K)`}
            onClick={toggle}
          >
            <Glyph name={action} />
          </Button>
          <Key glyph="next" label={t('theatre.nextHit')} hotkey="." onClick={nextHit} />
          <Key glyph="next-step" label={t('theatre.nextAction')} hotkey="→" onClick={nextAction} />
          <select
            aria-label={t('battle.speed')}
            value={speed}
            onChange={({ target }) => setSpeed(Number(target.value))}
          >
            {SPEEDS.map((times) => (
              <option key={times} value={times}>
                {t('battle.times', { times })}
              </option>
            ))}
          </select>
        </span>
        <span className={styles.caption}>
          <Elapsed playback={playback} />
          <span data-narration aria-live={action === 'pause' ? 'off' : 'polite'}>
            {narrate(scene)}
          </span>
        </span>
        <CurrentMargin {...{ review, scene }} />
        <span className={styles.switches}>
          {playback.live && (
            <Key glyph="skip" label={t('theatre.goLive')} hotkey="L" onClick={playback.goLive} />
          )}
          <Key
            glyph="fight"
            label={t('theatre.battlesOnly')}
            hotkey="B"
            pressed={playback.battlesOnly}
            onClick={playback.toggleBattlesOnly}
          />
          <Key
            glyph="eye-off"
            label={t('theatre.hideOutcome')}
            hotkey="H"
            pressed={playback.outcomeHidden}
            onClick={playback.toggleOutcome}
          />
          <Key
            glyph="fullscreen"
            label={t('theatre.fullscreen')}
            hotkey="F"
            pressed={full}
            onClick={onFull}
          />
          <SoundControl />
        </span>
      </div>
    </div>
  );
}
