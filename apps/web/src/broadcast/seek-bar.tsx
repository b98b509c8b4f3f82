import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { useClock } from '@/battle/playhead';
import styles from './controls.module.css';
import { newLeaderOf } from './floors';
import { Name } from './name';
import { podiumPartOf } from './schedule';
import { positionOf, timeAt } from './seeking';
import type { Moment } from './use-moment';

/** The slider's steps in each part. */
const STEPS = 200;

interface SeekBarProps {
  readonly moment: Moment;
  readonly outcomeHidden: boolean;
}

/** A finished race as one slider. A floor on which the lead changed names the new leader. */
export function SeekBar({ moment, outcomeHidden }: SeekBarProps): ReactNode {
  const t = useTranslations();
  const { schedule, playhead, floor, atPodium } = moment;
  const max = (podiumPartOf(schedule) + 1) * STEPS;
  const value = useClock(playhead, (time) => Math.floor(positionOf(schedule, time) * STEPS));
  const where = t('battle.floor', { floor: floor?.number ?? 1 });
  return (
    <div className={styles.seekBar} style={{ '--played': value / max }}>
      <div className={styles.parts} aria-hidden>
        <span>
          <Glyph name="players" />
        </span>
        {schedule.floors.map((fought) => {
          const leader = outcomeHidden ? undefined : newLeaderOf(fought);
          return (
            <span key={fought.number} data-boss={fought.boss || undefined}>
              {fought.number}
              {leader !== undefined && (
                <small data-new-leader>
                  <Glyph name="crown" /> <Name moment={moment} id={leader} />
                </small>
              )}
            </span>
          );
        })}
        <span>
          <Glyph name="trophy" />
        </span>
      </div>
      <input
        type="range"
        data-hotkeys
        aria-label={t('broadcast.timeline')}
        aria-valuetext={atPodium ? t('race.podium') : where}
        max={max}
        value={value}
        onChange={({ target }) => playhead.seek(timeAt(schedule, target.valueAsNumber / STEPS))}
      />
    </div>
  );
}
