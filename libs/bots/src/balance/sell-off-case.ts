import { entryAt, resultOf, step, type Dice, type RunState } from '@chaosforge/engine';
import { ownKeys } from '../play/battle-search.js';
import { sellDown } from '../play/sell-down.js';
import type { Tally } from './tally.js';

/**
 * Fights the last battle twice on one key: as the squad stands, and after selling down. A case in
 * which either loses counts for nothing, or a reckless seller's defeats would hide what selling gains.
 */
export function sellOffCaseOf(state: RunState, dice: Dice): Tally['sellOff'] {
  const key = entryAt(ownKeys(dice, 1), 0);
  const ochlOfClear = (squad: RunState): number | null => {
    const fought = step(squad, { type: 'fight' }, key);
    // Without its sales, a squad may be unable to pay its upkeep.
    if (!fought.ok) return null;
    const { cleared, ochlRemaining } = resultOf(fought.state);
    return cleared ? ochlRemaining : null;
  };
  const keeping = ochlOfClear(state);
  const selling = ochlOfClear(sellDown(state, dice).state);
  return keeping === null || selling === null ? { keeping: 0, selling: 0 } : { keeping, selling };
}
