import { isDraw, step } from '@chaosforge/engine';
import type { Action, RunState } from '@chaosforge/engine';
import type { Policy } from './policy.js';

export interface RemotePlay {
  readonly policy: Policy;
  readonly state: RunState;
  /** Hands the server a batch that ends in a draw, and gives that draw's key. */
  readonly commit: (actions: readonly Action[]) => Promise<string>;
  /** Asked before each turn. Without it the run is played to its end. */
  readonly until?: (state: RunState) => boolean;
}

/** Plays on in a run whose secret a server holds. The last actions hold no draw, and are `unsent`. */
export async function playRemotely(
  order: RemotePlay,
): Promise<{ state: RunState; unsent: Action[] }> {
  const { policy, commit, until } = order;
  let { state } = order;
  const unsent: Action[] = [];
  while (state.phase !== 'ended' && !until?.(state)) {
    for (const action of policy.turn(state)) {
      unsent.push(action);
      const next = step(state, action, isDraw(action) ? await commit(unsent.splice(0)) : undefined);
      if (!next.ok) throw new Error(`${policy.name} chose ${action.type}: ${next.refusal}.`);
      state = next.state;
    }
  }
  return { state, unsent };
}
