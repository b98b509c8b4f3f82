import { TICKS_PER_SECOND } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { useClock } from '@/battle/playhead';
import type { LiveRace } from '@/race/live-race';
import { clockText, useSecondsLeft } from '@/race/use-seconds-left';
import { tickOfTime } from './director';
import { startOf, type PlannedFloor } from './schedule';
import styles from './status-bar.module.css';
import type { Moment } from './use-moment';

const HURRY_SECONDS = 10;

function Stopwatch({
  moment,
  floor,
}: {
  readonly moment: Moment;
  readonly floor: PlannedFloor;
}): ReactNode {
  const t = useTranslations();
  const seconds = useClock(moment.playhead, (time) => {
    const tick = tickOfTime(floor, time - startOf(floor.number));
    return Math.floor(Math.min(Math.max(tick, 0), floor.lastTick) / TICKS_PER_SECOND);
  });
  return (
    <>
      <span className={styles.phase}>
        {t(floor.boss ? 'broadcast.phase.boss' : 'broadcast.phase.battle')}
        {floor.speed > 1 && <small>{t('battle.times', { times: floor.speed })}</small>}
      </span>
      <b role="timer" className={styles.clock}>
        <Glyph name="fight" /> {clockText(seconds)}
      </b>
    </>
  );
}

function Countdown({ live }: { readonly live: LiveRace }): ReactNode {
  const t = useTranslations('broadcast');
  const { phase, floor, racers, startsByItself } = live.race;
  const seconds = useSecondsLeft(live);
  const racing = racers.filter(({ fate }) => fate === 'RACING');
  const ready = racing.filter(({ committed }) => committed).length;
  return (
    <>
      <span className={styles.phase}>
        {t(`phase.${phase ?? 'lobby'}`, { floor })}
        {phase && <small>{t('ready', { ready, count: racing.length })}</small>}
      </span>
      {seconds !== null && (phase !== null || startsByItself) && (
        <b role="timer" className={styles.clock} data-hurry={seconds <= HURRY_SECONDS || undefined}>
          <Glyph name="clock" /> {clockText(seconds)}
        </b>
      )}
    </>
  );
}

interface StatusBarProps {
  readonly moment: Moment;
  /** What stands in the middle. */
  readonly children?: ReactNode;
}

/** The floor and the clock, as of the spectator's moment. */
export function StatusBar({ moment, children }: StatusBarProps): ReactNode {
  const t = useTranslations('broadcast');
  const { live, schedule, floor, atPodium, fighting, caughtUp } = moment;
  const { floors, number, series } = live.race;
  const state = live.connected ? 'live' : 'offline';
  return (
    <div className={styles.bar}>
      {!atPodium && (
        <span className={styles.badge} data-state={schedule.live ? state : undefined}>
          {t(schedule.live ? state : 'replay')}
        </span>
      )}
      <h2 className={styles.floor} aria-live="polite">
        {atPodium ? t('final') : t('floorOf', { floor: floor?.number ?? 1, floors })}
      </h2>
      {series > 1 && <span className={styles.series}>{t('raceOf', { number, series })}</span>}
      <span className={styles.middle}>{children}</span>
      <span className={styles.time}>
        {floor && fighting && <Stopwatch moment={moment} floor={floor} />}
        {caughtUp && <Countdown live={live} />}
      </span>
    </div>
  );
}
