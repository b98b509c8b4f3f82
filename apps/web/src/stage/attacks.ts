import { entryAt, type AttackStyle, type HitEvent } from '@chaosforge/engine';
import { artifactTint } from '../art/looks';
import { ELEMENT_COLOURS, ENAMELS, type Enamel } from '../art/palette';
import type { TimedEvent } from '../battle/battle-timeline';
import type { Pixel } from './draw-target';
import type { Slot } from './formation';
import { TURN, around, between, easeOut, noise, riseAndFall, progressAt } from './motion';
import { FLIGHT_TICKS, echoSlot, slotAt, styleInFlight, type StageFrame } from './stage-frame';

const IMPACT_TICKS = 7;

interface Flight {
  readonly from: Slot;
  readonly to: Slot;
  /** How far along it is, from 0 to 1. */
  readonly progress: number;
  readonly size: number;
  readonly alpha: number;
  /** The height of its arc over its length. It varies, so that a volley fans out. */
  readonly loft: number;
  readonly enamel: Enamel;
  /** The weapon's own picture. Creatures have none. */
  readonly weapon: string | null;
  /** The colour of the weapon's skin, if it has one. */
  readonly finish: string | undefined;
}

function bearingOf(from: Pixel, to: Pixel): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** The weapon itself, end over end in a high arc. */
function paintThrown({ canvas, small }: StageFrame, flight: Flight): void {
  const { from, to, progress, size, alpha, enamel, weapon, finish } = flight;
  const rise = Math.min(Math.abs(to.x - from.x) * flight.loft, Math.min(from.y, to.y) - size / 2);
  const spotAt = (along: number): Pixel => {
    const { x, y } = between(from, to, along);
    return { x, y: y - rise * 4 * along * (1 - along) };
  };
  for (let back = small ? 0 : 4; back > 0; back--) {
    const trail = { size: size * (0.6 - back * 0.09), alpha: alpha * (0.6 - back * 0.1) };
    const spot = spotAt(Math.max(0, progress - back * 0.035));
    canvas.drawSprite('effect/glow', { ...spot, ...trail, tint: enamel.main });
  }
  const spin = { ...spotAt(progress), size, alpha, radians: from.facing * progress * TURN * 1.6 };
  if (finish) canvas.drawSprite('effect/glow', { ...spin, size: size * 1.7, tint: finish });
  if (weapon) canvas.drawSprite(weapon, { ...spin, tint: finish });
  else canvas.drawSprite('effect/crescent', { ...spin, tint: enamel.main });
}

/** A bolt, dead straight, with a streak behind it. */
function paintShot(
  { canvas }: StageFrame,
  { from, to, progress, size, alpha, enamel }: Flight,
): void {
  const radians = bearingOf(from, to);
  const head = between(from, to, progress);
  const length = Math.min(size * 4, Math.hypot(head.x - from.x, head.y - from.y));
  const streak = { ...around(head, radians, -length / 2), size: length, height: size * 0.2 };
  canvas.drawSprite('effect/streak', { ...streak, radians, alpha, tint: enamel.main });
  canvas.drawSprite('effect/bolt', {
    ...head,
    size: size * 1.2,
    radians,
    alpha,
    tint: enamel.light,
  });
}

/** A circle opens at the caster, and an orb weaves out of it. */
function paintCast(
  { canvas, small }: StageFrame,
  { from, to, progress, size, alpha, enamel }: Flight,
): void {
  const mouth = { x: from.x + from.facing * from.size * 0.5, y: from.y };
  const circle = { ...mouth, size: size * 0.7, height: size * 1.6, alpha: alpha * (1 - progress) };
  if (!small) canvas.drawSprite('effect/rune', { ...circle, tint: enamel.light });
  const spotAt = (along: number): Pixel => {
    const { x, y } = between(mouth, to, along ** 1.6);
    return { x, y: y + Math.sin(along * TURN * 1.5) * size * 0.45 * riseAndFall(along) };
  };
  for (let back = small ? 0 : 5; back > 0; back--) {
    const spark = { size: size * (0.6 - back * 0.07), alpha: alpha * (1 - back * 0.16) };
    const spot = spotAt(Math.max(0, progress - back * 0.035));
    canvas.drawSprite('effect/spark', { ...spot, ...spark, radians: back, tint: enamel.main });
  }
  canvas.drawSprite('effect/glow', {
    ...spotAt(progress),
    size: size * 1.5,
    alpha,
    tint: enamel.deep,
  });
  canvas.drawSprite('effect/orb', {
    ...spotAt(progress),
    size: size * 0.72,
    alpha,
    tint: enamel.main,
  });
  canvas.drawSprite('effect/orb', {
    ...spotAt(progress),
    size: size * 0.4,
    alpha,
    tint: enamel.light,
  });
}

const FLIGHTS = { thrown: paintThrown, shot: paintShot, cast: paintCast };
const STILL_PICTURES = { thrown: 'effect/crescent', shot: 'effect/bolt', cast: 'effect/rune' };

/** With reduced motion, a line from attacker to target carries the attack's icon. */
function paintStill({ canvas }: StageFrame, style: AttackStyle, flight: Flight): void {
  const { from, to, size, enamel } = flight;
  const still = { ...between(from, to, 0.5), radians: bearingOf(from, to), tint: enamel.main };
  const alpha = flight.alpha * riseAndFall(flight.progress);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  canvas.drawSprite('effect/streak', { ...still, size: length, height: 3, alpha: alpha * 0.6 });
  canvas.drawSprite(STILL_PICTURES[style], { ...still, size: size * 0.8, alpha });
}

function paintFlight(frame: StageFrame, { at, event }: TimedEvent<HitEvent>): void {
  const style = styleInFlight(event);
  if (!style || event.source === null) return;
  const ticks = frame.reducedMotion ? FLIGHT_TICKS.cast : FLIGHT_TICKS[style];
  const progress = progressAt(frame.time, at - ticks, ticks);
  if (progress <= 0) return;
  const home = entryAt(frame.slots, event.source);
  const echoed = event.cause === 'echo';
  const armed = entryAt(frame.timeline.fighters, event.source).kind === 'member';
  const skinned = armed && frame.artifacts.includes(event.itemId ?? '');
  const flight = {
    from: echoed ? echoSlot(home) : home,
    to: slotAt(frame, event.target, at),
    progress,
    size: Math.min(Math.max(home.size * 0.56, 24), 64),
    alpha: echoed ? 0.5 : 1,
    loft: 0.12 + noise(at) * 0.2,
    enamel: ELEMENT_COLOURS[event.element ?? 'none'],
    weapon: armed && event.itemId ? `item/${event.itemId}` : null,
    finish: skinned ? artifactTint(frame.looks) : undefined,
  };
  if (frame.reducedMotion) paintStill(frame, style, flight);
  else FLIGHTS[style](frame, flight);
}

export function paintSparks(
  frame: StageFrame,
  from: Slot,
  at: number,
  progress: number,
  tint: string,
): void {
  for (let index = 0; index < 6 && !frame.reducedMotion; index++) {
    const radians = (index / 6 + noise(at) * 0.5) * TURN;
    const distance = from.size * easeOut(progress) * (0.45 + noise(at + index) * 0.4);
    const size = Math.min(from.size, 90) * 0.3 * (1 - progress);
    frame.canvas.drawSprite('effect/spark', {
      ...around(from, radians, distance),
      size,
      radians,
      tint,
    });
  }
}

const MARKS = { thrown: 'effect/slash', shot: 'effect/spark', cast: 'effect/ring' };

function paintImpact(frame: StageFrame, { at, event }: TimedEvent<HitEvent>): void {
  const progress = progressAt(frame.time, at, IMPACT_TICKS);
  const { cause, style, affinity, critical, damage } = event;
  if (progress >= 1 || cause === 'burn' || cause === 'poison' || cause === 'overtime') return;
  const slot = slotAt(frame, event.target, at);
  const enamel = damage === 0 ? ENAMELS.ochl : ELEMENT_COLOURS[event.element ?? 'none'];
  const heavy = affinity === 'weak' || critical;
  const grown = frame.reducedMotion ? 1 : 0.6 + easeOut(progress) * 0.5;
  const size = Math.min(slot.size, 110) * grown * (heavy ? 1.3 : 0.9);
  const alpha = (1 - progress) * (cause === 'echo' || frame.reducedMotion ? 0.5 : 1);
  const mark = { x: slot.x, y: slot.y, size, alpha, radians: noise(at) - 0.5 };
  if (heavy && !frame.reducedMotion && !frame.small) {
    frame.canvas.drawSprite('effect/rays', { ...mark, size: size * 1.3, tint: enamel.main });
    paintSparks(frame, slot, at, progress, enamel.light);
  }
  const picture = cause === 'thorns' ? 'effect/rays' : MARKS[style ?? 'cast'];
  frame.canvas.drawSprite(picture, { ...mark, tint: enamel.light });
}

export function paintAttacks(frame: StageFrame): void {
  for (const { at, event } of frame.timedEvents) {
    if (event.type !== 'hit') continue;
    if (frame.time < at) paintFlight(frame, { at, event });
    else paintImpact(frame, { at, event });
  }
}
