import type { Spot } from './brush';

export const TURN = 2 * Math.PI;

/** How far `time` is through the span that begins at `from`: 0 before it, 1 after. */
export function through(time: number, from: number, ticks: number): number {
  return Math.min(Math.max((time - from) / ticks, 0), 1);
}

export function easeOut(part: number): number {
  return 1 - (1 - part) ** 3;
}

/** Rises from 0 to 1 and falls back. */
export function swell(part: number): number {
  return part <= 0 || part >= 1 ? 0 : Math.sin(part * Math.PI);
}

/** Holds at 1 and fades over the last `tail` of its span. */
export function fadeLate(part: number, tail = 0.35): number {
  return Math.min(1, (1 - part) / tail);
}

export function between(from: Spot, to: Spot, part: number): Spot {
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

export function around({ x, y }: Spot, radians: number, distance: number): Spot {
  return { x: x + Math.cos(radians) * distance, y: y + Math.sin(radians) * distance };
}

/** A number from 0 to 1 that looks random and is always the same for its seed. */
export function scatter(seed: number): number {
  const wave = Math.sin(seed * 127.1 + 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}
