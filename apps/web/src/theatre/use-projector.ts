import { useEffect, useMemo, useRef, useState } from 'react';
import { Playhead } from '../battle/playhead';
import { useStored } from '../ui/use-stored';
import { stepped, stopsOf } from './landmarks';
import type { Stride } from './landmarks';
import { sceneAt, timeOf } from './reel';
import type { Reel } from './reel';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** A spectator who is further behind the player than this is hurried along. */
const LAG_TICKS_MAX = 900;
const CATCH_UP_SPEED = 4;

/** A reel being watched, and all that the viewer can do to it. */
export interface Projector {
  readonly reel: Reel;
  readonly playhead: Playhead;
  /** Whether more of the run may come. */
  readonly live: boolean;
  readonly speed: number;
  readonly battlesOnly: boolean;
  /** Nothing is shown of what lies beyond the furthest moment reached. */
  readonly unspoiled: boolean;
  readonly setSpeed: (speed: number) => void;
  readonly toggleBattlesOnly: () => void;
  readonly toggleUnspoiled: () => void;
  readonly goLive: () => void;
  /** Goes to a time and stays there. */
  readonly show: (time: number) => void;
  readonly step: (stride: Exclude<Stride, 'battle'>, way: 1 | -1) => void;
}

/** A live run's newest moment. If that is just after a battle, the battle. */
function edgeOf({ scenes, last }: Reel): number {
  const before = scenes.at(-2);
  return before?.kind === 'battle' ? before.at : last.at;
}

/** A link to a moment opens on it, paused. A replay plays from its start, a live run from its edge. */
function playheadFor(reel: Reel, live: boolean, query: URLSearchParams): Playhead {
  const playhead = new Playhead(0, reel.last.at, live);
  const linked = timeOf(reel, query);
  const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  if (linked === null && (live || !calm)) playhead.play();
  playhead.seek(linked ?? (live ? edgeOf(reel) : 0));
  return playhead;
}

export function useProjector(reel: Reel, live: boolean, query: URLSearchParams): Projector {
  const [playhead] = useState(() => playheadFor(reel, live, query));
  const [storedSpeed, storeSpeed] = useStored('theatre.speed');
  const [storedOutcome, storeOutcome] = useStored('theatre.outcome');
  const [linkedOutcome, setLinkedOutcome] = useState(query.get('outcome'));
  const [battlesOnly, setBattlesOnly] = useState(false);
  const speed = SPEEDS.find((known) => String(known) === storedSpeed) ?? 1;
  const unspoiled = (linkedOutcome ?? storedOutcome) === 'hidden';
  const stops = useMemo(() => stopsOf(reel), [reel]);

  useEffect(() => playhead.extendTo(reel.last.at, live), [playhead, reel, live]);

  // A player who skips battles outruns a spectator, who is hurried along until they go back.
  const chasing = useRef(live);
  useEffect(() => {
    let last = playhead.now();
    const pace = (): void => {
      const time = playhead.now();
      if (time < last) chasing.current = false;
      last = time;
      const behind = chasing.current && playhead.end - time > LAG_TICKS_MAX;
      playhead.setSpeed(behind ? Math.max(speed, CATCH_UP_SPEED) : speed);
    };
    pace();
    return playhead.subscribe(pace);
  }, [playhead, speed]);

  useEffect(() => {
    if (!battlesOnly) return;
    return playhead.subscribe(() => {
      const time = playhead.now();
      const idle = playhead.playing && sceneAt(reel, time).kind === 'table';
      const next = stepped(stops.battle, time, 1);
      if (idle && next > time) playhead.seek(next);
    });
  }, [battlesOnly, playhead, reel, stops]);

  return useMemo((): Projector => {
    const show = (time: number): void => {
      playhead.pause();
      playhead.seek(time);
    };
    return {
      reel,
      playhead,
      live,
      speed,
      battlesOnly,
      unspoiled,
      show,
      goLive: () => {
        playhead.play();
        playhead.seek(edgeOf(reel));
        chasing.current = true;
      },
      setSpeed: (by) => storeSpeed(String(by)),
      toggleBattlesOnly: () => setBattlesOnly(!battlesOnly),
      toggleUnspoiled: () => {
        setLinkedOutcome(null);
        storeOutcome(unspoiled ? 'shown' : 'hidden');
      },
      step: (stride, way) => {
        const by = stride === 'action' && battlesOnly ? 'battle' : stride;
        const time = stepped(stops[by], playhead.now(), way);
        // Going from floor to floor, or battle to battle, is a skip: play goes on.
        if (by === 'floor' || by === 'battle') playhead.seek(time);
        else show(time);
      },
    };
  }, [reel, playhead, live, speed, battlesOnly, unspoiled, stops, storeSpeed, storeOutcome]);
}

/** Finer than this, a growing timeline would be laid out anew in every frame. */
const HORIZON_STEP_TICKS = 20;

/** How much of the reel may be shown: all of it, or with the outcome hidden what has been seen. */
export function horizonOf({ playhead, unspoiled }: Projector): number {
  const seen = (Math.floor(playhead.furthest / HORIZON_STEP_TICKS) + 1) * HORIZON_STEP_TICKS;
  return Math.max(1, unspoiled ? Math.min(seen, playhead.end) : playhead.end);
}

/** The same, to the tick: for what is told in words or marks. */
export function knownUntil({ playhead, unspoiled }: Projector): number {
  return unspoiled ? playhead.furthest : playhead.end;
}
