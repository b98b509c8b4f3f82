import { entryAt, survivesLosses } from '@chaosforge/engine';
import type { Action, RunState, Ticket } from '@chaosforge/engine';
import { restoreRun } from '@chaosforge/replay';

/** A run, or the committed part of one that is under way. */
export interface RunLog {
  readonly ticket: Ticket;
  readonly actions: readonly Action[];
  /** The start's, and one for each draw in the log. */
  readonly keys: readonly string[];
}

export interface Fight {
  /** The place of its `fight` in the log. */
  readonly actionIndex: number;
  /** The run just before that action. */
  readonly state: RunState;
  readonly won: boolean;
}

/** The fights of a log, up to its first illegal action. The keys go no further than this. */
export function fightsOf({ ticket, actions, keys }: RunLog): Fight[] {
  const states: RunState[] = [];
  restoreRun(ticket, actions, keys, { onState: (state) => states.push(state) });
  return states.slice(1).flatMap((after, actionIndex) => {
    if (entryAt(actions, actionIndex).type !== 'fight') return [];
    const state = entryAt(states, actionIndex);
    return { actionIndex, state, won: after.floorsWon > state.floorsWon };
  });
}

/** The lost fight that ended the run. A race has none, since a racer goes on after a loss. */
export function fatalFightOf(fights: readonly Fight[]): Fight | null {
  const last = fights.at(-1);
  return last && !last.won && !survivesLosses(last.state.ticket) ? last : null;
}
