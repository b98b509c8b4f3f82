import { buyPrice, chapterAt, floorRow, localFloorOf, type Ruleset } from '@chaosforge/engine';
import { meanPayOf } from '../play/income.js';

export interface Band {
  readonly low: number;
  readonly high: number;
}

/**
 * The reserve that a squad should bring to a floor: the last floor's pay, and on top of it no more
 * than one reroll and one rare item. Below that, upkeep and ruins eat the pay. Above it, Ochl piles
 * up because nothing is worth buying.
 */
export function reserveBandOf(rules: Ruleset, floor: number): Band {
  if (localFloorOf(floor) === 1) {
    const { stipend } = chapterAt(rules, floor);
    return { low: stipend, high: stipend };
  }
  const low = meanPayOf(rules, floor - 1);
  return {
    low,
    high: low + floorRow(rules, floor - 1).rerollCost + buyPrice(rules, 'rare', 1, floor - 1),
  };
}
