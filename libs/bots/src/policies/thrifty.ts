import { floorsLeftOf, type Action, type Dice, type RunState } from '@chaosforge/engine';
import { ownKeys } from '../play/battle-search.js';
import { chooseBlessing } from '../play/blessing.js';
import { isSafe, lastBattleOf } from '../play/rehearsal.js';
import { Saver } from '../play/saver.js';
import { sellDown } from '../play/sell-down.js';
import type { Policy } from '../policy.js';
import { EXPERT, usualDraft } from './sensible.js';

const KEYS = 6;
/** The share of its strength that a floor's pay is worth, before and after it can beat the last boss. */
const PAY_WORTH = { building: 0.3, ready: 2 };

function bless(state: RunState, dice: Dice): Action {
  const ready = isSafe({ ...state, ...lastBattleOf(state, dice) }, ownKeys(dice, KEYS));
  return chooseBlessing(state, ready ? PAY_WORTH.ready : PAY_WORTH.building);
}

/** Plays for score: to clear, with as little spent as rehearsal says is safe. */
export function thriftyPolicy(dice: Dice): Policy {
  return {
    name: 'thrifty',
    draft: usualDraft,
    turn(state) {
      if (state.phase === 'blessing') return [bless(state, dice)];
      const saver = new Saver(state, { ...EXPERT, repairsAll: false }, dice);
      const draw = saver.visit();
      // Where the end sells everything, selling first risks the clear to save a little upkeep.
      const sells = draw === 'fight' && floorsLeftOf(state) === 1 && !state.rules.finalSale;
      const sales = sells ? sellDown(saver.turn.state, dice).actions : [];
      return [...saver.turn.actions, ...sales, { type: draw }];
    },
  };
}
