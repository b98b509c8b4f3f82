/** The chapter after a player's highest seal, or else the last. */
export function chapterReached(seals: readonly number[], chapters: number): number {
  return Math.min(Math.max(0, ...seals) + 1, chapters);
}
