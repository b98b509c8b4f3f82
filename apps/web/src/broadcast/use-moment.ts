import type { RaceScoresFragment } from '@chaosforge/client/races';
import { isPlaced } from '@chaosforge/engine';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { Playhead, useClock } from '@/battle/playhead';
import { byPlace, hasEnded, type LiveRace, type Race } from '@/race/live-race';
import { tickOfTime } from './director';
import { foughtFloorsOf, startingOrderOf } from './floors';
import { rowsAt, type Row } from './rows';
import {
  endOf,
  jumpFrom,
  liveTimeOf,
  partAt,
  plannedFloorsOf,
  podiumPartOf,
  startOf,
} from './schedule';
import type { PlannedFloor, Schedule } from './schedule';
import { floorsFoughtIn } from './use-scores';

/** Where a spectator is in a race, which may be behind where the race is. */
export interface Moment {
  readonly live: LiveRace;
  readonly schedule: Schedule;
  readonly playhead: Playhead;
  /** Undefined at the line-up and the podium. */
  readonly floor: PlannedFloor | undefined;
  readonly atPodium: boolean;
  /** Whether the floor's battles are on the screen. */
  readonly fighting: boolean;
  /** Whether the race has gone on to battles that the spectator has yet to see. */
  readonly behind: boolean;
  /** Whether they have seen all there is, so that the race's clock and commits give nothing away. */
  readonly caughtUp: boolean;
  readonly ended: boolean;
  readonly rows: readonly Row[];
  readonly goLive: () => void;
}

interface MomentOptions {
  readonly tiles: number;
  /** Where a race that has already finished opens. */
  readonly finishedAt: 'start' | 'podium';
  /** With nobody to press "Jump to now", a page that was hidden does so as it comes back. */
  readonly unattended: boolean;
  readonly onEnded: (() => void) | undefined;
}

function nowOf(schedule: Schedule, { race, now }: LiveRace): number {
  const fighting = race.phase === 'BLESSING';
  return liveTimeOf(schedule, fighting ? now() - Date.parse(race.phaseStartedAt) : undefined);
}

function podiumRowsOf({ racers }: Race): Row[] {
  return byPlace(racers.filter(({ fate }) => isPlaced(fate))).map(
    ({ id, place, points, fate }) => ({
      id,
      place,
      points,
      left: fate === 'LEFT',
    }),
  );
}

/** Runs a broadcast's clock. It plays every battle, however fast the race itself goes. */
export function useMoment(
  live: LiveRace,
  scores: RaceScoresFragment,
  { tiles, finishedAt, unattended, onEnded }: MomentOptions,
): Moment {
  const { race } = live;
  const [cameLive] = useState(!hasEnded(race));
  const schedule = useMemo(
    (): Schedule => ({
      floors: plannedFloorsOf(foughtFloorsOf(scores), tiles),
      finished: scores.status === 'FINISHED',
      live: cameLive,
    }),
    [scores, tiles, cameLive],
  );
  const [playhead] = useState(() => {
    const opened = new Playhead(0, Infinity);
    if (cameLive) opened.seek(nowOf(schedule, live));
    else if (finishedAt === 'podium') opened.seek(endOf(schedule));
    opened.play();
    return opened;
  });
  useEffect(() => {
    const goOn = (): void => {
      const time = jumpFrom(schedule, playhead.now());
      if (time !== null) playhead.seek(time);
    };
    const unsubscribe = playhead.subscribe(goOn);
    playhead.extendTo(endOf(schedule), false);
    return unsubscribe;
  }, [schedule, playhead]);

  const part = useClock(playhead, partAt);
  const floor = schedule.floors[part - 1];
  const atPodium = schedule.finished && part === podiumPartOf(schedule);
  const fighting = useClock(playhead, (time) => time - startOf(part) < (floor?.plan.orderAt ?? 0));
  // The standings change only when a battle ends.
  const lastFinish = useClock(playhead, (time) => {
    const tick = floor ? tickOfTime(floor, time - startOf(part)) : 0;
    return Math.max(-1, ...(floor?.scores ?? []).map(({ ticks }) => (ticks <= tick ? ticks : -1)));
  });

  const ended = useClock(playhead, () => playhead.ended) || race.status === 'CANCELLED';
  const end = useEffectEvent(() => onEnded?.());
  useEffect(() => {
    if (ended) end();
  }, [ended]);

  const goLive = (): void => playhead.seek(Math.max(playhead.now(), nowOf(schedule, live)));
  const catchUp = useEffectEvent(() => !document.hidden && goLive());
  useEffect(() => {
    if (!unattended || !cameLive) return;
    const listening = new AbortController();
    document.addEventListener('visibilitychange', () => catchUp(), listening);
    return () => listening.abort();
  }, [unattended, cameLive]);

  const behind = cameLive && part < floorsFoughtIn(race);
  const rowsOutsideFloors = atPodium ? podiumRowsOf : ({ racers }: Race) => startingOrderOf(racers);
  return {
    ...{ live, schedule, playhead, floor, atPodium, fighting, behind, ended, goLive },
    caughtUp: !hasEnded(race) && !behind && !fighting,

    rows: floor ? rowsAt(floor, lastFinish) : rowsOutsideFloors(race),
  };
}

export function racerOf({ live }: Moment, id: string): Race['racers'][number] | undefined {
  return live.race.racers.find((racer) => racer.id === id);
}
