/*
 * A broadcast's time. Its parts are the line-up, each floor and the podium, and part N begins at
 * N × PART_TICKS. A live floor stays for as long as racers shop, so no part's start depends on
 * the length of another, and the clock jumps the gaps.
 */
import { TICKS_PER_SECOND as SECOND } from '@chaosforge/engine';
import { planOf, type FloorPlan } from './director';
import type { FoughtFloor } from './floors';

const PART_TICKS = 1_000 * SECOND;
const LINE_UP_TICKS = 4 * SECOND;
const PODIUM_TICKS = 7 * SECOND;

export interface PlannedFloor extends FoughtFloor {
  readonly plan: FloorPlan;
}

export interface Schedule {
  readonly floors: readonly PlannedFloor[];
  /** Whether the podium follows the last of them. */
  readonly finished: boolean;
  /** Whether the race was under way when the spectator came. */
  readonly live: boolean;
}

export function plannedFloorsOf(floors: readonly FoughtFloor[], tiles: number): PlannedFloor[] {
  return floors.map((floor) => ({ ...floor, plan: planOf(floor, tiles) }));
}

export const startOf = (part: number): number => part * PART_TICKS;
export const partAt = (time: number): number => Math.floor(time / PART_TICKS);

export function podiumPartOf({ floors }: Schedule): number {
  return floors.length + 1;
}

export function endOf(schedule: Schedule): number {
  return schedule.finished ? startOf(podiumPartOf(schedule)) + PODIUM_TICKS : Infinity;
}

/** How long a part is shown once the next is there. A live one makes way as soon as it can. */
export function lengthOf({ floors, finished, live }: Schedule, part: number): number {
  if (part === 0) return live ? 0 : LINE_UP_TICKS;
  const plan = floors[part - 1]?.plan;
  if (!plan) return PODIUM_TICKS;
  return live || (finished && part === floors.length) ? plan.recapAt : plan.replayEnd;
}

/** Where the clock goes from a time at which a part has run out. Null while it has not. */
export function jumpFrom(schedule: Schedule, time: number): number | null {
  const { floors, finished } = schedule;
  const part = partAt(time);
  const since = time - startOf(part);
  if (part > floors.length) return null;
  if (part < floors.length || finished) {
    return since >= lengthOf(schedule, part) ? startOf(part + 1) : null;
  }
  const { orderAt, end } = floors[part - 1]?.plan ?? { orderAt: 0, end: LINE_UP_TICKS };
  return since >= end ? startOf(part) + orderAt : null;
}

/** Where a live race stands. `battleMs` is how long ago its latest battles began, if that is known. */
export function liveTimeOf({ floors, finished }: Schedule, battleMs = Infinity): number {
  const orderAt = floors.at(-1)?.plan.orderAt ?? 0;
  // A race ends as its last battles begin.
  const since = finished ? 0 : Math.min(Math.max(0, (battleMs / 1_000) * SECOND), orderAt);
  return startOf(floors.length) + since;
}
