import { FLOORS_PER_CHAPTER, MODES, entryAt, globalFloorOf } from '@chaosforge/engine';
import type { RunResult, Ruleset, Ticket } from '@chaosforge/engine';

export interface Rewards {
  readonly meritXp: number;
  readonly sigils: number;
  /** What returns to the vault. */
  readonly ochl: number;
  /** The chapters that the run cleared. */
  readonly seals: readonly number[];
  /** Whether it may enter a board. */
  readonly ranked: boolean;
}

/** A chapter is opened by the seal of the one before. */
export function chapterUnlocked(chapter: number, seals: readonly number[]): boolean {
  return chapter === 1 || seals.includes(chapter - 1);
}

export function mergeSeals(held: readonly number[], gained: readonly number[]): number[] {
  return [...new Set([...held, ...gained])].sort((a, b) => a - b);
}

export function rewardsOf(
  { rewards, chapters }: Ruleset,
  { mode, chapter, floors }: Ticket,
  { meritXp, floorReached, ochlRemaining, cleared }: RunResult,
  { firstClearOfDay }: { readonly firstClearOfDay: boolean },
): Rewards {
  // The stipend is deducted, or a player could farm it by starting and retreating.
  const surplus = Math.max(0, ochlRemaining - entryAt(chapters, chapter - 1).stipend);
  const ochl = MODES[mode].bringsOchlHome ? surplus : 0;
  if (!MODES[mode].ranked || floorReached < globalFloorOf(chapter, rewards.floorsWonMin)) {
    return { meritXp: 0, sigils: 0, ochl, seals: [], ranked: false };
  }
  if (!MODES[mode].hasBoards) return { meritXp, sigils: 0, ochl, seals: [], ranked: false };
  const ranked = floors >= FLOORS_PER_CHAPTER;
  if (!cleared) return { meritXp, sigils: floorReached, ochl, seals: [], ranked };
  const { clearFactor, firstClearOfDay: bonus } = rewards.sigils;
  const sealCount = MODES[mode].earnsSeal ? floors / FLOORS_PER_CHAPTER : 0;
  return {
    meritXp,
    sigils: floorReached * clearFactor + (firstClearOfDay ? bonus : 0),
    ochl,
    seals: Array.from({ length: sealCount }, (_, index) => chapter + index),
    ranked,
  };
}
