import type { RunResult } from '@chaosforge/engine';
import type { Board } from './board.js';

/*
 * A board is ordered by its entries' sort keys, compared as bytes, lowest first:
 *
 *   section (1)   value (4)   tie-break (4)   submission (6)
 *
 * No two runs share a submission, so no two keys are equal. Section 0 holds clears and section 1
 * defeats. A figure of which more is better is stored subtracted from the largest.
 */
export const SORT_KEY_BYTES = 15;
export const SECTIONS = [0, 1] as const;

const FIGURE_MAX = 0x7fff_fffe;

/** Bounds that sort before and after every key. */
export const BEFORE_ALL = Buffer.alloc(0);
export const AFTER_ALL = Buffer.from([0xff]);

const ascending = (figure: number): number => Math.min(Math.max(figure, 0), FIGURE_MAX);
const descending = (figure: number): number => FIGURE_MAX - ascending(figure);

function sortKey(section: number, value: number, tieBreak: number, submission: number): Buffer {
  const key = Buffer.alloc(SORT_KEY_BYTES);
  key.writeUInt8(section, 0);
  key.writeUInt32BE(value, 1);
  key.writeUInt32BE(tieBreak, 5);
  key.writeUIntBE(submission, 9, 6);
  return key;
}

export function sortKeysOf(
  { cleared, score, battleTicks }: Pick<RunResult, 'cleared' | 'score' | 'battleTicks'>,
  submission: number,
): { scoreKey: Buffer; clearTimeKey: Buffer | null } {
  const [byScore, byTicks] = [descending(score), ascending(battleTicks)];
  return {
    scoreKey: sortKey(cleared ? 0 : 1, byScore, byTicks, submission),
    clearTimeKey: cleared ? sortKey(0, byTicks, byScore, submission) : null,
  };
}

/** `submission` is that of the last run to earn merit: of two equals, the first to get there leads. */
export function meritKey(meritXp: number, submission: number): Buffer {
  return sortKey(0, descending(meritXp), 0, submission);
}

/** The figure that a board of this kind ranks by: score, battle ticks or merit. */
export function valueIn(kind: Board['kind'], key: Buffer): number {
  const stored = key.readUInt32BE(1);
  return kind === 'CLEAR_TIME' ? stored : FIGURE_MAX - stored;
}

/** The bound that separates a section's keys with values under `value` from the rest. */
export function boundAt(kind: Board['kind'], section: number, value: number): Buffer {
  const stored = kind === 'CLEAR_TIME' ? value : Math.max(FIGURE_MAX - value + 1, 0);
  return sortKey(section, stored, 0, 0);
}
