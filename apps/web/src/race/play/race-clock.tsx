import { useTranslations } from 'next-intl';
import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { playCue } from '@/battle/sound';
import type { LiveRace } from '../live-race';
import { clockText } from '../use-seconds-left';
import styles from './race-clock.module.css';
import { msLeftOf } from './run/stand-in';
import { onEveryTick } from './ticker';

/** The seconds left at which the clock warns, and from which it counts down aloud. */
const WARNINGS = { SHOP: { soon: 10, now: 5 }, BLESSING: { soon: 5, now: 3 } } as const;

interface ClockProps {
  readonly live: LiveRace;
  /** Whether the racer has yet to commit. Otherwise the clock only tells how long others have. */
  readonly due: boolean;
}

interface Countdown {
  readonly seconds: number | null;
  readonly urgency: 'soon' | 'now' | undefined;
}

function useCountdown({ live, due }: ClockProps): Countdown {
  const seconds = useSyncExternalStore(onEveryTick, () => {
    const ms = msLeftOf(live);
    return ms === null ? null : Math.max(0, Math.ceil(ms / 1_000));
  });
  const { soon, now } = WARNINGS[live.race.phase ?? 'SHOP'];
  if (!due || seconds === null || seconds > soon) return { seconds, urgency: undefined };
  return { seconds, urgency: seconds > now ? 'soon' : 'now' };
}

export function RaceClock(props: ClockProps): ReactNode {
  const t = useTranslations('racePlay.clock');
  const { seconds, urgency } = useCountdown(props);
  if (seconds === null) return null;
  return (
    <span
      role="timer"
      aria-label={t('label')}
      className={styles.clock}
      data-urgency={urgency}
      data-due={props.due}
    >
      <Glyph name="clock" />
      <b key={urgency === 'now' ? seconds : null}>{clockText(seconds)}</b>
    </span>
  );
}

/** Puts a text before the tab's title, for as long as it is not null. */
function useTitlePrefix(prefix: string | null): void {
  useEffect(() => {
    if (prefix === null) return;
    const { title } = document;
    const prefixed = (document.title = `${prefix} · ${title}`);
    return () => {
      if (document.title === prefixed) document.title = title;
    };
  }, [prefix]);
}

/** All that the clock does besides showing figures: its fuse, sounds, glow and the tab's title. */
export function ClockAlarm(props: ClockProps): ReactNode {
  const t = useTranslations('racePlay.clock');
  const { seconds, urgency } = useCountdown(props);
  const { phaseStartedAt, deadline } = props.live.race;

  const cue = urgency && (urgency === 'soon' ? 'hurry' : 'tick');
  const beat = urgency === 'now' && seconds;
  useEffect(() => {
    if (cue && beat !== 0) playCue(cue);
  }, [cue, beat]);
  const time = props.due && seconds !== null ? clockText(seconds) : null;
  useTitlePrefix(time && urgency ? `⏰ ${time} ${t('hurry')}` : time);

  if (seconds === null || deadline === null) return null;
  const share = (seconds * 1_000) / (Date.parse(deadline) - Date.parse(phaseStartedAt));
  return (
    <>
      <span
        key={deadline}
        className={styles.fuse}
        data-due={props.due}
        data-urgency={urgency}
        style={{ '--share': Math.min(1, share) }}
      />
      {urgency === 'now' && <span className={styles.glow} />}
      <span role="alert" className="visually-hidden">
        {urgency && t('hurry')}
      </span>
    </>
  );
}
