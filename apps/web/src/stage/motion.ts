import type { Pixel } from './draw-target';

export const TURN = 2 * Math.PI;

/** How far `time` is through the span that begins at `from`: 0 before it, 1 after. */
export function progressAt(time: number, from: number, ticks: number): number {
  return Math.min(Math.max((time - from) / ticks, 0), 1);
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

/** Rises from 0 to 1 and falls back. */
export function riseAndFall(progress: number): number {
  return progress <= 0 || progress >= 1 ? 0 : Math.sin(progress * Math.PI);
}

/** Holds at 1 and fades over the last `tail` of its span. */
export function fadeLate(progress: number, tail = 0.35): number {
  return Math.min(1, (1 - progress) / tail);
}

export function between(from: Pixel, to: Pixel, progress: number): Pixel {
  return { x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress };
}

export function around({ x, y }: Pixel, radians: number, distance: number): Pixel {
  return { x: x + Math.cos(radians) * distance, y: y + Math.sin(radians) * distance };
}

/** A number from 0 to 1 that looks random and is always the same for its seed. */
export function noise(seed: number): number {
  const wave = Math.sin(seed * 127.1 + 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}
