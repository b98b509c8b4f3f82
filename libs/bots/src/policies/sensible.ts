import { entryAt } from '@chaosforge/engine';
import type { Dice } from '@chaosforge/engine';
import { chooseBlessing } from '../play/blessing.js';
import { Shopper } from '../play/shopper.js';
import type { Habits } from '../play/shopper.js';
import { Rehearsal } from '../play/trials.js';
import type { Policy } from '../policy.js';

/** A first-week player: buys what helps, sets it beside what it likes, and tidies up a little. */
export const STANDARD: Habits = {
  merges: true,
  repacksPerItem: 0,
  repacksPerFight: 2,
  thrift: 0.08,
};

/** Weighs whole new packings for each purchase, and rehearses the battle. */
export const EXPERT: Habits = {
  merges: true,
  repacksPerItem: 2,
  repacksPerFight: 24,
  thrift: 0.14,
};

/** Shops by its habits, rerolls while it can afford to buy, and fights. */
export function sensiblePolicy(
  name: string,
  habits: Habits,
  rehearses: boolean,
  dice: Dice,
): Policy {
  return {
    name,
    draft: (rules, chapter) => ({ squad: entryAt(rules.chapters, chapter - 1).draft.usual }),
    turn(state) {
      if (state.phase === 'blessing') return [chooseBlessing(state)];
      const shopper = new Shopper(state, habits, dice);
      shopper.shop();
      if (shopper.wantsReroll()) return [...shopper.turn.actions, { type: 'reroll' }];
      shopper.repack();
      shopper.settleUpkeep();
      if (rehearses) new Rehearsal(shopper).tryPackings().tryRows();
      return [...shopper.turn.actions, { type: 'fight' }];
    },
  };
}
