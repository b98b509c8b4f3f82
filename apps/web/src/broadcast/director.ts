/*
 * What a broadcast shows of one floor, and when. Times are in ticks of the spectator's clock, from
 * the floor's start. A cut during the battles depends only on what has happened by then, so the
 * choice of a shot gives no result away.
 */
import { TICKS_PER_SECOND as SECOND } from '@chaosforge/engine';

import { OPENING_TICKS } from '@/battle/opening';
import { scoreOf, type FoughtFloor, type Score } from './floors';

type Shot =
  | { readonly kind: 'wall' | 'closeUp'; readonly racers: readonly string[] }
  | { readonly kind: 'closest'; readonly racers: readonly string[]; readonly fromTick: number }
  | { readonly kind: 'order' }
  | { readonly kind: 'packing'; readonly racer: string };

export interface Cut {
  readonly at: number;
  readonly shot: Shot;
}

export interface FloorPlan {
  readonly cuts: readonly [Cut, ...Cut[]];
  /** The cuts of the battles as they are without a close-up. */
  readonly walls: readonly [Cut, ...Cut[]];
  /** When the battles give way to the floor's order, and when that has been shown. */
  readonly orderAt: number;
  readonly recapAt: number;
  /** A replay goes on from here. The rest is for as long as racers shop. */
  readonly replayEnd: number;
  readonly end: number;
}

/** What a spectator who has taken over wants to see. */
export type Choice = { readonly kind: 'wall' } | { readonly kind: 'racer'; readonly id: string };

export const WALL_TILES_MAX = 16;
const CLOSE_UP_RACERS_MAX = 2;
const LEADERS = 3;
const TICKS = {
  /** A finished battle stays on the screen for this long, and the last for longer. */
  finish: 1.5 * SECOND,
  lastFinish: 2.5 * SECOND,
  order: 5 * SECOND,
  packing: 6 * SECOND,
  /** How much of the closest fight is shown again, up to its end. */
  closest: 7 * SECOND,
};

/** The fighters take their places at the speed of life, however fast the battles then run. */
export function timeOfTick({ speed }: FoughtFloor, tick: number): number {
  return OPENING_TICKS + tick / speed;
}

export function tickOfTime({ speed }: FoughtFloor, time: number): number {
  const since = time - OPENING_TICKS;
  return since < 0 ? since : since * speed;
}

/** Those who are still fighting at a time, leaders first. */
function fightingAt(floor: FoughtFloor, time: number): string[] {
  const tick = tickOfTime(floor, time);
  return floor.before
    .map(({ id }) => id)
    .filter((id) => tick < (scoreOf(floor, id)?.ticks ?? -Infinity));
}

/** When each finished battle has been seen for long enough, earliest first. */
function exitsOf(floor: FoughtFloor): { readonly id: string; readonly at: number }[] {
  return floor.scores
    .map(({ id, ticks }) => ({ id, at: timeOfTick(floor, ticks) + TICKS.finish }))
    .sort((one, other) => one.at - other.at);
}

/** The leaders first. A finished battle gives its tile to one that has none, and no other moves. */
function wallsOf(floor: FoughtFloor, tiles: number): [Cut, ...Cut[]] {
  let racers = fightingAt(floor, 0).slice(0, tiles);
  const cuts: [Cut, ...Cut[]] = [{ at: 0, shot: { kind: 'wall', racers } }];
  for (const { id, at } of exitsOf(floor)) {
    const next = fightingAt(floor, at).find((other) => !racers.includes(other));
    if (next === undefined || !racers.includes(id)) continue;
    racers = racers.with(racers.indexOf(id), next);
    cuts.push({ at, shot: { kind: 'wall', racers } });
  }
  return cuts;
}

/** The last one or two who fight on, once the others' finishes have been seen. */
function closeUpOf(floor: FoughtFloor): Cut | undefined {
  const exit = exitsOf(floor).at(-1 - CLOSE_UP_RACERS_MAX);
  const racers = exit ? fightingAt(floor, exit.at) : [];
  return exit && racers.length > 0 ? { at: exit.at, shot: { kind: 'closeUp', racers } } : undefined;
}

/** The two wins with the least time between them. Without two wins, the narrowest loss. */
export function closestOf({ scores }: FoughtFloor): Score[] {
  const wins = scores.filter(({ won }) => won);
  const pairs = wins.flatMap((second, index) => {
    const first = wins[index - 1];
    return first ? [{ pair: [first, second], gap: second.ticks - first.ticks }] : [];
  });
  const [closest] = pairs.sort((one, other) => one.gap - other.gap);
  const loss = scores.find(({ won }) => !won);
  return closest?.pair ?? (loss ? [loss] : wins);
}

/** The shots that follow the order, each with its length. */
function recapOf(floor: FoughtFloor): { readonly shot: Shot; readonly ticks: number }[] {
  const packings = floor.after
    .filter(({ left }) => !left)
    .slice(0, LEADERS)
    .map(({ id }) => ({ shot: { kind: 'packing', racer: id } as const, ticks: TICKS.packing }));
  const closest = closestOf(floor);
  const lastTick = Math.max(...closest.map(({ ticks }) => ticks));
  const fromTick = Math.max(0, lastTick - TICKS.closest);
  const shot = { kind: 'closest', racers: closest.map(({ id }) => id), fromTick } as const;
  const fight = { shot, ticks: lastTick - fromTick + TICKS.lastFinish };
  return [...packings.slice(0, 1), fight, ...packings.slice(1)];
}

/** `tiles` is how many battles the screen has room for. It changes none of the plan's times. */
export function planOf(floor: FoughtFloor, tiles: number): FloorPlan {
  const walls = wallsOf(floor, tiles);
  const closeUp = closeUpOf(floor);
  const [opening, ...swaps] = walls;
  const cuts: [Cut, ...Cut[]] = [
    opening,
    ...swaps.filter(({ at }) => at < (closeUp?.at ?? Infinity)),
  ];
  if (closeUp) cuts.push(closeUp);

  const orderAt = timeOfTick(floor, floor.lastTick) + TICKS.lastFinish;
  cuts.push({ at: orderAt, shot: { kind: 'order' } });
  const recapAt = orderAt + TICKS.order;
  let [end, replayEnd] = [recapAt, recapAt];
  for (const { shot, ticks } of recapOf(floor)) {
    cuts.push({ at: end, shot });
    end += ticks;
    if (shot.kind === 'closest') replayEnd = end;
  }
  return { cuts, walls, orderAt, recapAt, replayEnd, end };
}

function latest(cuts: readonly [Cut, ...Cut[]], time: number): Cut {
  return cuts.findLast(({ at }) => at <= time) ?? cuts[0];
}

/** What is on the screen at a time: the director's shot, unless the spectator has chosen. */
export function cutAt(plan: FloorPlan, time: number, choice?: Choice): Cut {
  if (!choice) return latest(plan.cuts, time);
  if (choice.kind === 'wall') return latest(plan.walls, time);
  return time < plan.orderAt
    ? { at: 0, shot: { kind: 'closeUp', racers: [choice.id] } }
    : { at: plan.orderAt, shot: { kind: 'packing', racer: choice.id } };
}
