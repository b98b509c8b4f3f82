import { riseAndFall, progressAt } from '../stage/motion';
import { FLIGHT_TICKS } from '../stage/stage-frame';
import { countUntil, type BattleTimeline } from './battle-timeline';

const PULSE_TICKS = 7;

interface Moment {
  readonly at: number;
}

/** When an item's attacks leave it, and when it does anything at all. */
export interface Firings {
  readonly attacks: Moment[];
  readonly all: Moment[];
}

/** By the item's uid. */
export function firingsOf(timeline: BattleTimeline): Map<number, Firings> {
  const firings = new Map<number, Firings>();
  for (const { at, event } of timeline.timedEvents) {
    const style = event.type === 'hit' && event.cause === 'attack' ? event.style : null;
    if ((!style && event.type !== 'trigger') || !('item' in event) || event.item === null) continue;
    const own = firings.get(event.item) ?? { attacks: [], all: [] };
    firings.set(event.item, own);
    const moment = { at: style ? at - FLIGHT_TICKS[style] : at };
    own.all.push(moment);
    if (style) own.attacks.push(moment);
  }
  for (const { all } of firings.values()) all.sort((a, b) => a.at - b.at);
  return firings;
}

/** From 0 to 1 and back, as the item fires. */
export function pulseAt({ all }: Firings, time: number): number {
  const last = all[countUntil(all, time) - 1];
  return last ? riseAndFall(progressAt(time, last.at, PULSE_TICKS)) : 0;
}

/** How near a weapon is to its next attack. After its last, it fills at the pace that it had. */
export function chargeAt({ attacks }: Firings, time: number): number {
  const count = countUntil(attacks, time);
  const from = attacks[count - 1]?.at ?? 0;
  const ticks = (attacks[count]?.at ?? 2 * from - (attacks[count - 2]?.at ?? 0)) - from;
  return ticks > 0 ? progressAt(time, from, ticks) : 0;
}
