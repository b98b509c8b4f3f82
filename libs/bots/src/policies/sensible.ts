import { entryAt, type Dice } from '@chaosforge/engine';
import { chooseBlessing } from '../play/blessing.js';
import { Shopper, type ShoppingOptions } from '../play/shopper.js';
import { BattleSearch } from '../play/battle-search.js';
import type { Policy } from '../policy.js';

/** A first-week player: buys what helps, sets it beside what it likes, and tidies up a little. */
export const STANDARD: ShoppingOptions = {
  merges: true,
  repairsAll: true,
  repacksPerItem: 0,
  repacksPerFight: 2,
  thrift: 0.08,
};

/** Tries whole new packings for each purchase, and simulates the battle. */
export const EXPERT: ShoppingOptions = {
  merges: true,
  repairsAll: true,
  repacksPerItem: 2,
  repacksPerFight: 24,
  thrift: 0.14,
};

export const usualDraft: Policy['draft'] = (rules, chapter) => ({
  squad: entryAt(rules.chapters, chapter - 1).draft.usual,
});

/** Shops as its options say, rerolls while it can afford to buy, and fights. */
export function sensiblePolicy(
  name: string,
  options: ShoppingOptions,
  searches: boolean,
  dice: Dice,
): Policy {
  return {
    name,
    draft: usualDraft,
    turn(state) {
      if (state.phase === 'blessing') return [chooseBlessing(state)];
      const shopper = new Shopper(state, options, dice);
      shopper.shop();
      if (shopper.wantsReroll()) return [...shopper.turn.actions, { type: 'reroll' }];
      shopper.repack();
      shopper.settleUpkeep();
      if (searches) new BattleSearch(shopper).tryPackings().tryRows();
      return [...shopper.turn.actions, { type: 'fight' }];
    },
  };
}
