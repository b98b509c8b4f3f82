import type { Ruleset } from './rules/ruleset.js';
import type { RunResult } from './state.js';

export type RankedResult = Pick<RunResult, 'cleared' | 'floorReached' | 'score' | 'battleTicks'>;

/**
 * The order of a score board, as `sort` takes it: negative if `one` ranks above `other`. A board
 * puts the earlier of two equal runs first.
 */
export function compareResults(rules: Ruleset, one: RankedResult, other: RankedResult): number {
  return (
    Number(other.cleared) - Number(one.cleared) ||
    (rules.ranksByFloors ? other.floorReached - one.floorReached : 0) ||
    other.score - one.score ||
    one.battleTicks - other.battleTicks
  );
}
