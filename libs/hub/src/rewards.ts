import { FLOORS_PER_CHAPTER, globalFloorOf } from '@chaosforge/engine';
import type { RunResult, Ruleset, Ticket } from '@chaosforge/engine';

export interface Rewards {
  readonly meritXp: number;
  readonly sigils: number;
  /** The chapters that the run cleared. */
  readonly seals: readonly number[];
  /** Whether it may enter a board. */
  readonly ranked: boolean;
}

/** A chapter is opened by the seal of the one before. */
export function chapterUnlocked(chapter: number, seals: readonly number[]): boolean {
  return chapter === 1 || seals.includes(chapter - 1);
}

export function rewardsOf(
  { rewards }: Ruleset,
  { mode, chapter, floors }: Ticket,
  { meritXp, floorReached, cleared }: RunResult,
  { firstClearOfDay }: { readonly firstClearOfDay: boolean },
): Rewards {
  if (mode === 'PRACTICE' || floorReached < globalFloorOf(chapter, rewards.floorsWonMin)) {
    return { meritXp: 0, sigils: 0, seals: [], ranked: false };
  }
  const ranked = floors >= FLOORS_PER_CHAPTER;
  if (!cleared) return { meritXp, sigils: floorReached, seals: [], ranked };
  const { clearFactor, firstClearOfDay: bonus } = rewards.sigils;
  const sealed = mode === 'DAILY' ? 0 : floors / FLOORS_PER_CHAPTER;
  return {
    meritXp,
    sigils: floorReached * clearFactor + (firstClearOfDay ? bonus : 0),
    seals: Array.from({ length: sealed }, (_, index) => chapter + index),
    ranked,
  };
}
