import { useEffect, useMemo, useState } from 'react';
import { Playhead } from '../battle/playhead';
import { useStored } from '../ui/use-stored';
import { stepped, stopsOf } from './landmarks';
import type { Stride } from './landmarks';
import { sceneAt, timeOf } from './reel';
import type { Reel } from './reel';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** A reel being watched, and all that the viewer can do to it. */
export interface Projector {
  readonly reel: Reel;
  readonly playhead: Playhead;
  readonly speed: number;
  readonly battlesOnly: boolean;
  /** Nothing is shown of what lies beyond the furthest moment reached. */
  readonly unspoiled: boolean;
  readonly setSpeed: (speed: number) => void;
  readonly toggleBattlesOnly: () => void;
  readonly toggleUnspoiled: () => void;
  /** Goes to a time and stays there. */
  readonly show: (time: number) => void;
  readonly step: (stride: Exclude<Stride, 'battle'>, way: 1 | -1) => void;
}

/** A link to a moment opens on it, paused. Otherwise the run plays from its start. */
function playheadFor(reel: Reel, query: URLSearchParams): Playhead {
  const playhead = new Playhead(0, reel.last.at);
  const linked = timeOf(reel, query);
  if (linked !== null) playhead.seek(linked);
  else if (!matchMedia('(prefers-reduced-motion: reduce)').matches) playhead.play();
  return playhead;
}

export function useProjector(reel: Reel, query: URLSearchParams): Projector {
  const [playhead] = useState(() => playheadFor(reel, query));
  const [storedSpeed, storeSpeed] = useStored('theatre.speed');
  const [storedOutcome, storeOutcome] = useStored('theatre.outcome');
  const [linkedOutcome, setLinkedOutcome] = useState(query.get('outcome'));
  const [battlesOnly, setBattlesOnly] = useState(false);
  const speed = SPEEDS.find((known) => String(known) === storedSpeed) ?? 1;
  const unspoiled = (linkedOutcome ?? storedOutcome) === 'hidden';
  const stops = useMemo(() => stopsOf(reel), [reel]);

  useEffect(() => {
    playhead.speed = speed;
  }, [playhead, speed]);

  useEffect(() => {
    if (!battlesOnly) return;
    return playhead.subscribe(() => {
      const time = playhead.now();
      const idle = playhead.playing && sceneAt(reel, time).kind === 'table';
      if (idle) playhead.seek(stepped(stops.battle, time, 1));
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
      speed,
      battlesOnly,
      unspoiled,
      show,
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
  }, [reel, playhead, speed, battlesOnly, unspoiled, stops, storeSpeed, storeOutcome]);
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
