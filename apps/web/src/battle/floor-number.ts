import { globalFloorOf } from '@chaosforge/engine';

/** A floor as its run counts it: from 1, and on past 10 in the Depths. */
export function floorNumberOf({ chapter }: { readonly chapter: number }, floor: number): number {
  return floor - globalFloorOf(chapter, 1) + 1;
}
