import { globalFloorOf } from '@chaosforge/engine';

/** A floor as the site writes it: counted from its run's start, and on past 10 in the Depths. */
export function floorNumberOf({ chapter }: { readonly chapter: number }, floor: number): number {
  return floor - globalFloorOf(chapter, 1) + 1;
}

/** A result's `floorReached` counts from the foot of the tower, and is 0 if no floor was won. */
export function floorsWonOf(run: { readonly chapter: number }, floorReached: number): number {
  return Math.max(0, floorNumberOf(run, floorReached));
}
