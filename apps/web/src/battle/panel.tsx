import type { GameEvent, RunState } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { Glyph } from '../art';
import { Wearing } from '../art/wearing';
import { Button } from '../ui/button';
import { Segmented } from '../ui/segmented';
import { Battlefield } from './battlefield';
import { battleTimelineOf, type BattleTimeline } from './battle-timeline';
import { Log } from './log-view';
import { Meter } from './meter-view';
import styles from './panel.module.css';
import { Playhead, useClock } from './playhead';
import report from './report.module.css';
import { Satchels } from './satchels';
import { SPEEDS, battleSettings, changeSettings, useBattleSettings } from './settings';
import { SoundControl } from './sound-control';
import { useCaptions } from './use-captions';
import { useKeys } from '../ui/use-keys';
import { BattleResult } from './battle-result';

export interface BattlePanelProps {
  readonly before: RunState;
  /** All that the fight emitted, in order. */
  readonly events: readonly GameEvent[];
  readonly onDone: () => void;
}

function Controls({ playhead }: { readonly playhead: Playhead }): ReactNode {
  const t = useTranslations('battle');
  const { speed, alwaysSkip } = useBattleSettings();
  const action = useClock(playhead, () => playhead.nextAction);
  const skip = (): void => playhead.seek(playhead.end);
  useEffect(() => playhead.setSpeed(speed), [playhead, speed]);
  useKeys({ ' ': () => playhead.toggle() }, { repeat: 'press' });
  useKeys({
    s: skip,
    ...Object.fromEntries(SPEEDS.map((by) => [by, () => changeSettings({ speed: by })])),
  });
  return (
    <div className={styles.controls} data-repeatable>
      <Button
        size="small"
        aria-label={t(action)}
        title={t(action)}
        onClick={() => playhead.toggle()}
      >
        <Glyph name={action} />
      </Button>
      <Segmented
        label={t('speed')}
        value={speed}
        options={SPEEDS.map((value) => ({ value, label: t('times', { times: value }) }))}
        onChange={(by) => changeSettings({ speed: by })}
      />
      <Button
        size="small"
        title={`${t('skip')} (S)`}
        disabled={action === 'restart'}
        onClick={skip}
      >
        <Glyph name="skip" />
        {t('skip')}
      </Button>
      <label className={styles.check}>
        <input
          type="checkbox"
          checked={alwaysSkip}
          onChange={({ target }) => changeSettings({ alwaysSkip: target.checked })}
        />
        {t('alwaysSkip')}
      </label>
      <SoundControl />
    </div>
  );
}

function playheadFor(timeline: BattleTimeline): Playhead {
  const playhead = new Playhead(timeline.start, timeline.end);
  if (battleSettings().alwaysSkip) playhead.seek(timeline.end);
  else playhead.play();
  return playhead;
}

function Battle({
  before,
  timeline,
  onDone,
}: Omit<BattlePanelProps, 'events'> & { readonly timeline: BattleTimeline }): ReactNode {
  const t = useTranslations('battle');
  const [clock] = useState(() => playheadFor(timeline));
  const captions = useCaptions(timeline, before.rules);
  const view = { before, timeline, captions, clock };
  const ended = useClock(clock, () => clock.ended);
  const pausedAt = useClock(clock, (time) => (clock.playing || clock.ended ? null : time));

  // Seeking unmounts neither the report nor the stage once they have been shown.
  const [seen, setSeen] = useState({ end: ended, fight: !ended });
  if (!seen[ended ? 'end' : 'fight']) setSeen({ end: true, fight: true });

  const section = useRef<HTMLElement>(null);
  const continueButton = useRef<HTMLButtonElement>(null);
  useEffect(() => section.current?.focus(), []);
  useEffect(() => {
    if (ended) continueButton.current?.focus();
  }, [ended]);
  const seek = useCallback(
    (time: number) => {
      clock.pause();
      clock.seek(time);
    },
    [clock],
  );

  return (
    <section ref={section} className={styles.battle} aria-label={t('title')} tabIndex={-1}>
      <Battlefield {...view} empty={!seen.fight}>
        {ended && (
          <BattleResult {...view}>
            <Button ref={continueButton} tone="brass" size="large" onClick={onDone}>
              {t('continue')}
            </Button>
          </BattleResult>
        )}
      </Battlefield>
      <Controls playhead={clock} />
      <Satchels {...view} />
      {seen.end && (
        <div className={report.report}>
          <Meter {...view} eventCount={timeline.timedEvents.length} />
          <Log {...view} time={pausedAt} onSeek={seek} />
        </div>
      )}
    </section>
  );
}

/** Plays one battle, and then reports on it until the player goes on. */
export function BattlePanel({ before, events, onDone }: BattlePanelProps): ReactNode {
  const timeline = useMemo(() => battleTimelineOf(events), [events]);
  return (
    <Wearing looks={before.ticket.looks}>
      <Battle
        key={`${before.ticket.commitment} ${before.floor}`}
        {...{ before, timeline, onDone }}
      />
    </Wearing>
  );
}
