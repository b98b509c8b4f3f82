import type { Action, Refusal } from '../actions.js';
import type { Listener } from '../events.js';
import { diceFrom } from '../numbers/dice.js';
import { copyState } from '../copy.js';
import type { RunState } from '../state.js';
import { bless } from './blessings.js';
import { fight } from './fight.js';
import { fuse, merge, promote, repair, replace } from './forge.js';
import { refused, type Attempt } from './inventory.js';
import { luckFrom } from './luck.js';
import { addRow, buyCell, move, pack, setRow, undercharge } from './packing.js';
import { buy, buyMerge, lock, reroll, sell } from './shop.js';
import { workbenchStep } from './workbench.js';

export type Step =
  | { readonly ok: true; readonly state: RunState }
  | { readonly ok: false; readonly refusal: Refusal };

/** Plays one action, and never changes the state that it is given. A draw needs its key. */
export function step(state: RunState, action: Action, key = '', listener?: Listener): Step {
  const next = attempt(state, action, key, listener);
  return refused(next) ? { ok: false, refusal: next } : { ok: true, state: next };
}

const ANY_KEY = '5a'.repeat(32);

/** Why an action would be refused. That never depends on the key, so a draw needs none here. */
export function refusalOf(state: RunState, action: Action): Refusal | null {
  const next = attempt(state, action, ANY_KEY);
  return refused(next) ? next : null;
}

function attempt(state: RunState, action: Action, key: string, emit?: Listener): Attempt {
  if (state.phase === 'ended') return 'run-ended';
  if (action.type === 'retreat') return copyState(state, { phase: 'ended', ending: 'retreat' });
  if ((action.type === 'bless') !== (state.phase === 'blessing')) return 'wrong-phase';
  if (action.type === 'bless') {
    const luck = { floor: luckFrom(state.rules, key, 0), fortune: luckFrom(state.rules, key, 1) };
    return bless(state, action, luck, emit);
  }
  if (action.type === 'fight') {
    return fight(state, { battle: diceFrom(key, 0), loot: luckFrom(state.rules, key, 1) }, emit);
  }
  const next = shop(state, action, key);
  // Gifts may overfill the stash. The player need not empty it, but cannot add to it.
  const limit = Math.max(state.stashSlots, state.stash.length);
  return !refused(next) && next.stash.length > limit ? 'stash-full' : next;
}

type ShopAction = Exclude<Action, { type: 'retreat' | 'bless' | 'fight' }>;

function shop(state: RunState, action: ShopAction, key: string): Attempt {
  switch (action.type) {
    case 'reroll':
      return reroll(state, luckFrom(state.rules, key, 0));
    case 'buy':
      return buy(state, action);
    case 'buyMerge':
      return buyMerge(state, action);
    case 'sell':
      return sell(state, action);
    case 'lock':
      return lock(state, action);
    case 'move':
      return move(state, action);
    case 'pack':
      return pack(state, action);
    case 'undercharge':
      return undercharge(state, action);
    case 'row':
      return setRow(state, action);
    case 'buyCell':
      return buyCell(state, action);
    case 'addRow':
      return addRow(state, action);
    case 'merge':
      return merge(state, action);
    case 'promote':
      return promote(state, action);
    case 'fuse':
      return fuse(state, action);
    case 'repair':
      return repair(state, action);
    case 'replace':
      return replace(state, action);
    case 'attach':
    case 'detach':
    case 'upgrade':
    case 'mark':
      return workbenchStep(state, action);
  }
}
