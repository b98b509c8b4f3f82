import { step, type Action, type RunState } from '@chaosforge/engine';

/** Actions that a bot has tried out, and the state that they lead to. */
export interface Turn {
  readonly state: RunState;
  readonly actions: readonly Action[];
}

export function beginTurn(state: RunState): Turn {
  return { state, actions: [] };
}

/** The turn with these actions added, or null if any of them is refused. None may be a draw. */
export function extend(turn: Turn, ...actions: readonly Action[]): Turn | null {
  let { state } = turn;
  for (const action of actions) {
    const next = step(state, action);
    if (!next.ok) return null;
    state = next.state;
  }
  return { state, actions: [...turn.actions, ...actions] };
}

/** The first of those with the highest score. */
export function bestOf<T>(options: Iterable<T | null>, scoreOf: (option: T) => number): T | null {
  let best: T | null = null;
  let bestScore = -Infinity;
  for (const option of options) {
    if (option === null) continue;
    const score = scoreOf(option);
    if (score > bestScore) [best, bestScore] = [option, score];
  }
  return best;
}
