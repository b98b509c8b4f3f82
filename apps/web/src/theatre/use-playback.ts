import { useEffect, useMemo, useRef, useState } from 'react';
import { Playhead } from '../battle/playhead';
import { useStored } from '../ui/use-stored';
import { stepped, stopsOf, type StepUnit } from './landmarks';
import { sceneAt, timeOf, type RunTimeline } from './run-timeline';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** A spectator who is further behind the player than this is sped up. */
const LAG_TICKS_MAX = 900;
const CATCH_UP_SPEED = 4;

/** A run being watched, and all that the viewer can do to it. */
export interface Playback {
  readonly runTimeline: RunTimeline;
  readonly playhead: Playhead;
  /** Whether more of the run may come. */
  readonly live: boolean;
  readonly speed: number;
  readonly battlesOnly: boolean;
  /** Nothing is shown of what lies beyond the furthest moment reached. */
  readonly outcomeHidden: boolean;
  readonly setSpeed: (speed: number) => void;
  readonly toggleBattlesOnly: () => void;
  readonly toggleOutcome: () => void;
  readonly goLive: () => void;
  /** Goes to a time and stays there. */
  readonly show: (time: number) => void;
  readonly step: (unit: Exclude<StepUnit, 'battle'>, way: 1 | -1) => void;
}

/** A live run's newest moment. If that is just after a battle, the battle. */
function liveEdgeOf({ scenes, last }: RunTimeline): number {
  const before = scenes.at(-2);
  return before?.kind === 'battle' ? before.at : last.at;
}

/** A link to a moment opens on it, paused. A replay plays from its start, a live run from its latest moment. */
function playheadFor(runTimeline: RunTimeline, live: boolean, query: URLSearchParams): Playhead {
  const playhead = new Playhead(0, runTimeline.last.at, live);
  const linked = timeOf(runTimeline, query);
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
  if (linked === null && (live || !reducedMotion)) playhead.play();
  playhead.seek(linked ?? (live ? liveEdgeOf(runTimeline) : 0));
  return playhead;
}

export function usePlayback(
  runTimeline: RunTimeline,
  live: boolean,
  query: URLSearchParams,
): Playback {
  const [playhead] = useState(() => playheadFor(runTimeline, live, query));
  const [storedSpeed, storeSpeed] = useStored('theatre.speed');
  const [storedOutcome, storeOutcome] = useStored('theatre.outcome');
  const [linkedOutcome, setLinkedOutcome] = useState(query.get('outcome'));
  const [battlesOnly, setBattlesOnly] = useState(false);
  const speed = SPEEDS.find((known) => String(known) === storedSpeed) ?? 1;
  // A live run is often ahead of its spectator, whatever they have chosen for replays.
  const outcomeHidden = (linkedOutcome ?? (live ? 'hidden' : storedOutcome)) === 'hidden';
  const stops = useMemo(() => stopsOf(runTimeline), [runTimeline]);

  useEffect(() => playhead.extendTo(runTimeline.last.at, live), [playhead, runTimeline, live]);

  // A player who skips battles outruns a spectator, so playback speeds up until they seek back.
  const catchingUp = useRef(live);
  useEffect(() => {
    let last = playhead.now();
    const pace = (): void => {
      const time = playhead.now();
      if (time < last) catchingUp.current = false;
      last = time;
      const behind = catchingUp.current && playhead.end - time > LAG_TICKS_MAX;
      playhead.setSpeed(behind ? Math.max(speed, CATCH_UP_SPEED) : speed);
    };
    pace();
    return playhead.subscribe(pace);
  }, [playhead, speed]);

  useEffect(() => {
    if (!battlesOnly) return;
    return playhead.subscribe(() => {
      const time = playhead.now();
      const idle = playhead.playing && sceneAt(runTimeline, time).kind === 'table';
      const next = stepped(stops.battle, time, 1);
      if (idle && next > time) playhead.seek(next);
    });
  }, [battlesOnly, playhead, runTimeline, stops]);

  return useMemo((): Playback => {
    const show = (time: number): void => {
      playhead.pause();
      playhead.seek(time);
    };
    return {
      runTimeline,
      playhead,
      live,
      speed,
      battlesOnly,
      outcomeHidden,
      show,
      goLive: () => {
        playhead.play();
        playhead.seek(liveEdgeOf(runTimeline));
        catchingUp.current = true;
      },
      setSpeed: (by) => storeSpeed(String(by)),
      toggleBattlesOnly: () => setBattlesOnly(!battlesOnly),
      toggleOutcome: () => {
        const wanted = outcomeHidden ? 'shown' : 'hidden';
        setLinkedOutcome(live ? wanted : null);
        if (!live) storeOutcome(wanted);
      },
      step: (unit, way) => {
        const by = unit === 'action' && battlesOnly ? 'battle' : unit;
        const time = stepped(stops[by], playhead.now(), way);
        // Going from floor to floor, or battle to battle, is a skip: play goes on.
        if (by === 'floor' || by === 'battle') playhead.seek(time);
        else show(time);
      },
    };
  }, [
    runTimeline,
    playhead,
    live,
    speed,
    battlesOnly,
    outcomeHidden,
    stops,
    storeSpeed,
    storeOutcome,
  ]);
}

/** Finer than this, a growing timeline would be laid out anew in every frame. */
const VISIBLE_STEP_TICKS = 20;

/** How much of the run may be shown: all of it, or with the outcome hidden what has been seen. */
export function visibleEndOf({ playhead, outcomeHidden }: Playback): number {
  const seen = (Math.floor(playhead.furthest / VISIBLE_STEP_TICKS) + 1) * VISIBLE_STEP_TICKS;
  return Math.max(1, outcomeHidden ? Math.min(seen, playhead.end) : playhead.end);
}

/** `visibleEndOf` without its rounding, for text and marks that must give nothing away. */
export function knownUntil({ playhead, outcomeHidden }: Playback): number {
  return outcomeHidden ? playhead.furthest : playhead.end;
}
