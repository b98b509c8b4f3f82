import { withSatchel, type Dice, type Item, type RunState } from '@chaosforge/engine';
import {
  firstFitPlacer,
  layOut,
  looseItemsOf,
  randomPlacer,
  shuffled,
  sizeOf,
} from '../play/packing.js';
import type { Placer } from '../play/packing.js';
import { Shopper } from '../play/shopper.js';
import { BattleSearch, ownKeys, trialBattles } from '../play/battle-search.js';
import { EXPERT } from '../policies/sensible.js';

const BATTLES_PER_PACKING = 25;
/** First-fit and random packing get this many tries at fitting everything in. */
const TRIES = 20;

/** Win rates, in percent. */
export interface GridCase {
  readonly expert: number;
  readonly firstFit: number;
  readonly random: number;
}

/** Repacks each satchel, ignoring neighbours. It keeps the try that fits the most items. */
function packedBlindly(state: RunState, place: Placer, dice: Dice): RunState {
  const members = state.members.map((member) => {
    const items = looseItemsOf(state, member);
    const largestFirst = (order: readonly Item[]): Item[] =>
      order.toSorted((a, b) => sizeOf(b) - sizeOf(a));
    let best = layOut(state, member, largestFirst(items.toSorted((a, b) => a.uid - b.uid)), place);
    for (let go = 1; go < TRIES && best.length < member.satchel.length; go++) {
      const layout = layOut(state, member, largestFirst(shuffled(items, dice)), place);
      if (layout.length > best.length) best = layout;
    }
    return withSatchel(member, best);
  });
  return { ...state, members };
}

function packedByExpert(state: RunState, dice: Dice): RunState {
  // Upkeep is left out of the comparison, as it is for the other two.
  const shopper = new Shopper({ ...state, reserve: Number.MAX_SAFE_INTEGER }, EXPERT, dice);
  shopper.repack();
  new BattleSearch(shopper).tryPackings();
  return shopper.state;
}

/** Fights one battle with the same items in the same satchels, packed in three ways. */
export function gridCaseOf(state: RunState, dice: Dice): GridCase {
  const keys = ownKeys(dice, BATTLES_PER_PACKING);
  const winRateOf = (packed: RunState): number =>
    (trialBattles(packed, keys).filter(({ verdict }) => verdict === 'victory').length * 100) /
    keys.length;
  return {
    expert: winRateOf(packedByExpert(state, dice)),
    firstFit: winRateOf(packedBlindly(state, firstFitPlacer, dice)),
    random: winRateOf(packedBlindly(state, randomPlacer(dice), dice)),
  };
}
