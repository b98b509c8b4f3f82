import { entryAt } from '@chaosforge/engine';
import type { AttackStyle, Element, HitEvent, Looks } from '@chaosforge/engine';
import type { Beat, Film } from '../battle/film';
import type { Brush } from './brush';
import type { Area, Post } from './formation';
import { between, easeOut, swell, through } from './motion';

export type Word =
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
export interface Setting {
  readonly film: Film;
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
  readonly calm: boolean;
}

/** One frame in the making. */
export interface Shot extends Setting {
  readonly brush: Brush;
  readonly area: Area;
  readonly posts: readonly Post[];
  readonly time: number;
  /** The beats that are near enough in time to show: those just past, and those in flight. */
  readonly beats: readonly Beat[];
}

/** How long an attack is in the air. It lands at the time of its event. */
export const FLIGHT_TICKS: Readonly<Record<AttackStyle, number>> = { thrown: 9, shot: 4, cast: 10 };
export const LEAD_TICKS_MAX = 14;
export const LINGER_TICKS_MAX = 34;

export function styleInFlight({ cause, style }: HitEvent): AttackStyle | null {
  return cause === 'attack' || cause === 'echo' ? style : null;
}

/** Where an Echo stands: one step behind its caster. */
export function echoPost(post: Post): Post {
  return { ...post, x: post.x - post.facing * post.size * 0.46, y: post.y - post.size * 0.12 };
}

/** Where a fighter is, which for an intercepting knight is before the one it guards. */
export function postAt(shot: Shot, unit: number, time = shot.time): Post {
  const home = entryAt(shot.posts, unit);
  let post = home;
  for (const { at, event } of shot.calm ? [] : shot.beats) {
    if (event.type !== 'intercept' || event.unit !== unit) continue;
    const ward = entryAt(shot.posts, event.instead);
    const guard = { x: ward.x + ward.facing * ward.size * 0.85, y: ward.y };
    const dash = easeOut(through(time, at - 6, 5)) - through(time, at + 3, 6);
    post = { ...home, ...between(post, guard, dash) };
  }
  return post;
}

/** From 0 to 1 and back, as an attack leaves its maker's hand. */
export function throwOf(time: number, at: number, style: AttackStyle): number {
  return swell(through(time, at - FLIGHT_TICKS[style] - 2, 7));
}
