import { lengthOf, partAt, podiumPartOf, startOf, type Schedule } from './schedule';

/** A time as a place on the timeline, where every part is 1 long, so that its shape tells nothing. */
export function positionOf(schedule: Schedule, time: number): number {
  const part = partAt(time);
  return part + Math.min(1, (time - startOf(part)) / lengthOf(schedule, part));
}

export function timeAt(schedule: Schedule, position: number): number {
  const part = Math.min(Math.max(0, Math.floor(position)), podiumPartOf(schedule));
  return startOf(part) + Math.max(0, position - part) * lengthOf(schedule, part);
}

/** The time so many ticks later or earlier. A step ends in the next part at the furthest. */
export function steppedFrom(schedule: Schedule, time: number, ticks: number): number {
  const part = partAt(time);
  const since = time - startOf(part) + ticks;
  if (since >= 0 || part === 0) return time + ticks;
  return startOf(part - 1) + Math.max(0, lengthOf(schedule, part - 1) + since);
}
