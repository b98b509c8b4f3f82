import type { Action, RunState, Ruleset } from '@chaosforge/engine';
import type { Setup } from '@chaosforge/replay';

/** A way to play. It is shown the state, as a player is, and never a secret or a key. */
export interface Policy {
  readonly name: string;
  draft(rules: Ruleset, chapter: number): Setup;
  /** The next actions. The last, and only the last, is a draw or a retreat. */
  turn(state: RunState): Action[];
}
