import type { Action } from '../actions.js';
import { kitsOf } from '../loadout/kit.js';
import { sumOf } from '../numbers/exact.js';
import { step } from '../run/step.js';
import type { RunState } from '../state.js';

/**
 * The commit that changes least: the first blessing that is no gamble, or a fight with the table as
 * it stands, once the dearest items are undercharged until the upkeep can be paid. It is legal in
 * every state, and empty once the run has ended.
 */
export function plainestMoveOf(state: RunState): Action[] {
  if (state.phase === 'ended') return [];
  if (state.phase === 'blessing') {
    const safe = state.choices.findIndex(({ kind }) => kind === 'blessing');
    return [{ type: 'bless', choice: Math.max(0, safe) }];
  }
  const pieces = kitsOf(state).flatMap((kit) => kit.pieces);
  if (sumOf(pieces, ({ upkeep }) => upkeep) <= state.reserve) return [{ type: 'fight' }];

  // One at a time, as an undercharged item may also take less off its neighbours' upkeep.
  const dearest = pieces.reduce((most, piece) => (piece.upkeep > most.upkeep ? piece : most));
  const action: Action = { type: 'undercharge', item: dearest.item.uid, on: true };
  const next = step(state, action);
  if (!next.ok) throw new Error(`An item could not be undercharged: ${next.refusal}.`);
  return [action, ...plainestMoveOf(next.state)];
}
