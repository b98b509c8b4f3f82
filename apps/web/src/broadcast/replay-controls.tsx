import { TICKS_PER_SECOND } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { useClock } from '@/battle/playhead';
import { useKeys } from '@/ui/use-keys';
import { useReducedMotion } from '@/ui/use-media';
import styles from './controls.module.css';
import { Key } from './key';
import { partAt, startOf } from './schedule';
import { steppedFrom } from './seeking';
import type { Moment } from './use-moment';

const SPEEDS = [0.5, 1, 2, 4];
const STEP_TICKS = 5 * TICKS_PER_SECOND;

/** Play, pause, floor by floor, and speed. */
export function ReplayControls({ moment }: { readonly moment: Moment }): ReactNode {
  const t = useTranslations();
  const { schedule, playhead } = moment;
  const action = useClock(playhead, () => playhead.nextAction);
  const [speed, setSpeed] = useState(1);
  useEffect(() => playhead.setSpeed(speed), [playhead, speed]);
  const reducedMotion = useReducedMotion();
  useEffect(() => {
    if (reducedMotion) playhead.pause();
  }, [playhead, reducedMotion]);

  const toggle = (): void => playhead.toggle();
  const step = (ticks: number): void => playhead.seek(steppedFrom(schedule, playhead.now(), ticks));
  const previous = (): void => playhead.seek(startOf(partAt(playhead.now()) - 1));
  const next = (): void => playhead.seek(startOf(partAt(playhead.now()) + 1));
  const shift = (by: number): void => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
  useKeys(
    {
      ' ': toggle,
      k: toggle,
      arrowleft: () => step(-STEP_TICKS),
      arrowright: () => step(STEP_TICKS),
      p: previous,
      n: next,
      '-': () => shift(-1),
      '+': () => shift(1),
      '=': () => shift(1),
    },
    { repeat: 'press' },
  );
  return (
    <span className={styles.group}>
      <Key label={t('broadcast.previousFloor')} hotkey="P" onClick={previous}>
        <Glyph name="back-step" />
      </Key>
      <Key tone="brass" label={t(`battle.${action}`)} hotkey="K" onClick={toggle}>
        <Glyph name={action} />
      </Key>
      <Key label={t('broadcast.nextFloor')} hotkey="N" onClick={next}>
        <Glyph name="next-step" />
      </Key>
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
  );
}
