import { battleClockOf, TICKS_PER_SECOND } from '@chaosforge/engine';
import { useEffect, useEffectEvent, useState } from 'react';
import type { BattleTimeline } from '@/battle/battle-timeline';
import { Playhead } from '@/battle/playhead';
import type { LiveRace } from '../../live-race';
import { onEveryTick } from '../ticker';
import type { FloorReport } from './use-floor-report';

/** How long the last bar to finish stays on the screen. */
const LINGER_SECONDS = 1.2;
/** A stage that loads late may trail the server by this much, which comes off the blessing's time. */
const LAG_SECONDS_MAX = 1.5;
/** With the rivals' fights still missing, the blessing is offered once this little is left. */
const GIVE_UP_MS = 12_000;

/** The speed of a floor's battles, and the tick at which they have all been shown. */
function paceOf(own: BattleTimeline, report?: FloorReport): { speed: number; end: number } {
  const scores = [...(report?.racers.values() ?? [])].flatMap(({ score }) => score ?? []);
  const battles = scores.length > 0 ? scores : [{ ticks: own.decidedAt }];
  const { speed } = battleClockOf(battles);
  const longest = Math.max(...battles.map(({ ticks }) => ticks));
  return { speed, end: longest + LINGER_SECONDS * TICKS_PER_SECOND * speed };
}

/**
 * Plays a floor's battles in step with the server's clock, so that a reload or a hidden tab comes
 * back to where the others are. The last floor has no clock, and waits for its viewer.
 */
export function useRacePlayhead(
  { race, now }: LiveRace,
  own: BattleTimeline,
  report: FloorReport | undefined,
  onEnded: () => void,
): { readonly playhead: Playhead; readonly speed: number } {
  const { speed, end } = paceOf(own, report);
  const [playhead] = useState(() => new Playhead(own.start, end, true));

  const keepUp = useEffectEvent(() => {
    if (race.phase === 'BLESSING') {
      const seconds = (now() - Date.parse(race.phaseStartedAt)) / 1_000 - LAG_SECONDS_MAX;
      const due = own.start + seconds * TICKS_PER_SECOND * speed;
      if (due > playhead.now()) playhead.seek(due);
    }
    const isLate = race.deadline === null || Date.parse(race.deadline) - now() < GIVE_UP_MS;
    if (playhead.ended && (report || isLate)) onEnded();
  });
  useEffect(() => {
    playhead.setSpeed(speed);
    playhead.extendTo(end, true);
    playhead.play();
    return onEveryTick(() => keepUp());
  }, [playhead, speed, end]);
  return { playhead, speed };
}
