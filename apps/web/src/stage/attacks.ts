import { entryAt } from '@chaosforge/engine';
import type { AttackStyle, HitEvent } from '@chaosforge/engine';
import { artifactTint } from '../art/looks';
import { ELEMENT_COLOURS, ENAMELS } from '../art/palette';
import type { Enamel } from '../art/palette';
import type { Beat } from '../battle/film';
import type { Spot } from './brush';
import type { Post } from './formation';
import { TURN, around, between, easeOut, scatter, swell, through } from './motion';
import { FLIGHT_TICKS, echoPost, postAt, styleInFlight } from './shot';
import type { Shot } from './shot';

const IMPACT_TICKS = 7;

interface Flight {
  readonly from: Post;
  readonly to: Post;
  /** How far along it is, from 0 to 1. */
  readonly part: number;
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

function bearingOf(from: Spot, to: Spot): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** The weapon itself, end over end in a high arc. */
function paintThrown({ brush }: Shot, flight: Flight): void {
  const { from, to, part, size, alpha, enamel, weapon, finish } = flight;
  const rise = Math.min(Math.abs(to.x - from.x) * flight.loft, Math.min(from.y, to.y) - size / 2);
  const spotAt = (along: number): Spot => {
    const { x, y } = between(from, to, along);
    return { x, y: y - rise * 4 * along * (1 - along) };
  };
  for (let back = 4; back > 0; back--) {
    const trail = { size: size * (0.6 - back * 0.09), alpha: alpha * (0.6 - back * 0.1) };
    const spot = spotAt(Math.max(0, part - back * 0.035));
    brush.stamp('effect/glow', { ...spot, ...trail, tint: enamel.main });
  }
  const spin = { ...spotAt(part), size, alpha, radians: from.facing * part * TURN * 1.6 };
  if (finish) brush.stamp('effect/glow', { ...spin, size: size * 1.7, tint: finish });
  if (weapon) brush.stamp(weapon, { ...spin, tint: finish });
  else brush.stamp('effect/crescent', { ...spin, tint: enamel.main });
}

/** A bolt, dead straight, with a streak behind it. */
function paintShot({ brush }: Shot, { from, to, part, size, alpha, enamel }: Flight): void {
  const radians = bearingOf(from, to);
  const head = between(from, to, part);
  const length = Math.min(size * 4, Math.hypot(head.x - from.x, head.y - from.y));
  const streak = { ...around(head, radians, -length / 2), size: length, height: size * 0.2 };
  brush.stamp('effect/streak', { ...streak, radians, alpha, tint: enamel.main });
  brush.stamp('effect/bolt', { ...head, size: size * 1.2, radians, alpha, tint: enamel.light });
}

/** A circle opens at the caster, and an orb weaves out of it. */
function paintCast({ brush }: Shot, { from, to, part, size, alpha, enamel }: Flight): void {
  const mouth = { x: from.x + from.facing * from.size * 0.5, y: from.y };
  const circle = { ...mouth, size: size * 0.7, height: size * 1.6, alpha: alpha * (1 - part) };
  brush.stamp('effect/rune', { ...circle, tint: enamel.light });
  const spotAt = (along: number): Spot => {
    const { x, y } = between(mouth, to, along ** 1.6);
    return { x, y: y + Math.sin(along * TURN * 1.5) * size * 0.45 * swell(along) };
  };
  for (let back = 5; back > 0; back--) {
    const spark = { size: size * (0.6 - back * 0.07), alpha: alpha * (1 - back * 0.16) };
    const spot = spotAt(Math.max(0, part - back * 0.035));
    brush.stamp('effect/spark', { ...spot, ...spark, radians: back, tint: enamel.main });
  }
  brush.stamp('effect/glow', { ...spotAt(part), size: size * 1.5, alpha, tint: enamel.deep });
  brush.stamp('effect/orb', { ...spotAt(part), size: size * 0.72, alpha, tint: enamel.main });
  brush.stamp('effect/orb', { ...spotAt(part), size: size * 0.4, alpha, tint: enamel.light });
}

const FLIGHTS = { thrown: paintThrown, shot: paintShot, cast: paintCast };
const STILL_PICTURES = { thrown: 'effect/crescent', shot: 'effect/bolt', cast: 'effect/rune' };

/** With reduced motion, a line from attacker to target bears the attack's sign. */
function paintStill({ brush }: Shot, style: AttackStyle, flight: Flight): void {
  const { from, to, size, enamel } = flight;
  const still = { ...between(from, to, 0.5), radians: bearingOf(from, to), tint: enamel.main };
  const alpha = flight.alpha * swell(flight.part);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  brush.stamp('effect/streak', { ...still, size: length, height: 3, alpha: alpha * 0.6 });
  brush.stamp(STILL_PICTURES[style], { ...still, size: size * 0.8, alpha });
}

function paintFlight(shot: Shot, { at, event }: Beat<HitEvent>): void {
  const style = styleInFlight(event);
  if (!style || event.source === null) return;
  const ticks = shot.calm ? FLIGHT_TICKS.cast : FLIGHT_TICKS[style];
  const part = through(shot.time, at - ticks, ticks);
  if (part <= 0) return;
  const home = entryAt(shot.posts, event.source);
  const echoed = event.cause === 'echo';
  const armed = entryAt(shot.film.fighters, event.source).kind === 'member';
  const skinned = armed && shot.artifacts.includes(event.itemId ?? '');
  const flight = {
    from: echoed ? echoPost(home) : home,
    to: postAt(shot, event.target, at),
    part,
    size: Math.min(Math.max(home.size * 0.56, 24), 64),
    alpha: echoed ? 0.5 : 1,
    loft: 0.12 + scatter(at) * 0.2,
    enamel: ELEMENT_COLOURS[event.element ?? 'none'],
    weapon: armed && event.itemId ? `item/${event.itemId}` : null,
    finish: skinned ? artifactTint(shot.looks) : undefined,
  };
  if (shot.calm) paintStill(shot, style, flight);
  else FLIGHTS[style](shot, flight);
}

export function paintSparks(shot: Shot, from: Post, at: number, part: number, tint: string): void {
  for (let index = 0; index < 6 && !shot.calm; index++) {
    const radians = (index / 6 + scatter(at) * 0.5) * TURN;
    const distance = from.size * easeOut(part) * (0.45 + scatter(at + index) * 0.4);
    const size = Math.min(from.size, 90) * 0.3 * (1 - part);
    shot.brush.stamp('effect/spark', { ...around(from, radians, distance), size, radians, tint });
  }
}

const MARKS = { thrown: 'effect/slash', shot: 'effect/spark', cast: 'effect/ring' };

function paintImpact(shot: Shot, { at, event }: Beat<HitEvent>): void {
  const part = through(shot.time, at, IMPACT_TICKS);
  const { cause, style, affinity, critical, damage } = event;
  if (part >= 1 || cause === 'burn' || cause === 'poison' || cause === 'overtime') return;
  const post = postAt(shot, event.target, at);
  const enamel = damage === 0 ? ENAMELS.ochl : ELEMENT_COLOURS[event.element ?? 'none'];
  const heavy = affinity === 'weak' || critical;
  const grown = shot.calm ? 1 : 0.6 + easeOut(part) * 0.5;
  const size = Math.min(post.size, 110) * grown * (heavy ? 1.3 : 0.9);
  const alpha = (1 - part) * (cause === 'echo' || shot.calm ? 0.5 : 1);
  const mark = { x: post.x, y: post.y, size, alpha, radians: scatter(at) - 0.5 };
  if (heavy && !shot.calm) {
    shot.brush.stamp('effect/rays', { ...mark, size: size * 1.3, tint: enamel.main });
    paintSparks(shot, post, at, part, enamel.light);
  }
  const picture = cause === 'thorns' ? 'effect/rays' : MARKS[style ?? 'cast'];
  shot.brush.stamp(picture, { ...mark, tint: enamel.light });
}

export function paintAttacks(shot: Shot): void {
  for (const { at, event } of shot.beats) {
    if (event.type !== 'hit') continue;
    if (shot.time < at) paintFlight(shot, { at, event });
    else paintImpact(shot, { at, event });
  }
}
