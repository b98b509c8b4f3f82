import { entryAt } from '@chaosforge/engine';
import type { AttackStyle, Element, HitEvent, Looks } from '@chaosforge/engine';
import type { TimedEvent, BattleTimeline } from '../battle/battle-timeline';
import type { DrawTarget } from './draw-target';
import type { Area, Slot } from './formation';
import { between, easeOut, riseAndFall, progressAt } from './motion';

type Word =
  | 'weak'
  | 'resistant'
  | 'warded'
  | 'critical'
  | 'intercept'
  | 'jammed'
  | 'cleansed'
  | 'revived'
  | 'summoned'
  | 'broken'
  | 'phaseTwo'
  | 'overtime';

/** What the stage writes, in the player's language. */
export interface Captions {
  readonly fighter: (unit: number) => string;
  readonly skill: (id: string) => string;
  /** The name of a boss's skill, and null for any other fighter. */
  readonly bossSkill: (unit: number) => string | null;
  readonly word: (word: Word) => string;
  readonly number: (value: number) => string;
}

/** All that does not change from one frame to the next. */
export interface StageSetup {
  readonly timeline: BattleTimeline;
  readonly captions: Captions;
  readonly element: Element;
  readonly overtimeTick: number;
  /** The units that condense Ochl. */
  readonly condensers: readonly number[];
  /** The cosmetics that the player wears. */
  readonly looks?: Looks;
  /** The ids of the squad's items that an artifact skin covers. */
  readonly artifacts: readonly string[];
  /** Reduced motion: nothing travels, shakes or flashes. Things appear in place and fade. */
  readonly reducedMotion: boolean;
}

/** All that is needed to paint one frame. */
export interface StageFrame extends StageSetup {
  readonly canvas: DrawTarget;
  readonly area: Area;
  readonly slots: readonly Slot[];
  readonly time: number;
  /** One of many on a wall, which does without shadows, trails and sparks. */
  readonly small: boolean;
  /** The events that are near enough in time to show: those just past, and those in flight. */
  readonly timedEvents: readonly TimedEvent[];
}

/** How long an attack is in the air. It lands at the time of its event. */
export const FLIGHT_TICKS: Readonly<Record<AttackStyle, number>> = { thrown: 9, shot: 4, cast: 10 };
export const LEAD_TICKS_MAX = 14;
export const LINGER_TICKS_MAX = 34;

export function styleInFlight({ cause, style }: HitEvent): AttackStyle | null {
  return cause === 'attack' || cause === 'echo' ? style : null;
}

/** Where an Echo stands: one step behind its caster. */
export function echoSlot(slot: Slot): Slot {
  return { ...slot, x: slot.x - slot.facing * slot.size * 0.46, y: slot.y - slot.size * 0.12 };
}

/** Where a fighter is, which for an intercepting knight is before the one it guards. */
export function slotAt(frame: StageFrame, unit: number, time = frame.time): Slot {
  const home = entryAt(frame.slots, unit);
  let slot = home;
  for (const { at, event } of frame.reducedMotion ? [] : frame.timedEvents) {
    if (event.type !== 'intercept' || event.unit !== unit) continue;
    const guarded = entryAt(frame.slots, event.instead);
    const guard = { x: guarded.x + guarded.facing * guarded.size * 0.85, y: guarded.y };
    const dash = easeOut(progressAt(time, at - 6, 5)) - progressAt(time, at + 3, 6);
    slot = { ...home, ...between(slot, guard, dash) };
  }
  return slot;
}

/** From 0 to 1 and back, as an attack is launched. */
export function lungeOf(time: number, at: number, style: AttackStyle): number {
  return riseAndFall(progressAt(time, at - FLIGHT_TICKS[style] - 2, 7));
}
