import type { Action, RunResult, RunState, Ruleset } from '@chaosforge/engine';
import type { Setup } from '@chaosforge/replay';

/** A way to play. It is shown the state, as a player is, and never a secret or a key. */
export interface Policy {
  readonly name: string;
  draft(rules: Ruleset, chapter: number): Setup;
  /** The next actions. The last, and only the last, is a draw or a retreat. */
  turn(state: RunState): Action[];
}

type Awaitable<Value> = Value | Promise<Value>;

/** A policy that may take its time, such as another program. Every `Policy` is one. */
export interface AsyncPolicy {
  readonly name: string;
  draft(rules: Ruleset, chapter: number): Awaitable<Setup>;
  turn(state: RunState): Awaitable<readonly Action[]>;
  /** Is told how its run ended. */
  end?(result: PolicyResult): Awaitable<void>;
  /** Frees what it holds, whether or not its run came to an end. */
  close?(): Awaitable<void>;
}

/** `place` and `points` are those of a race. */
interface PolicyResult extends RunResult {
  readonly place?: number | null;
  readonly points?: number;
}

/** Makes the policy for one run. The seed is for its own dice. */
export type PolicyMaker = (seed: string) => Awaitable<AsyncPolicy>;

/** Lends a new policy for one run. */
export async function withPolicy<Value>(
  make: PolicyMaker,
  seed: string,
  use: (policy: AsyncPolicy) => Promise<Value>,
): Promise<Value> {
  const policy = await make(seed);
  try {
    return await use(policy);
  } finally {
    await policy.close?.();
  }
}
