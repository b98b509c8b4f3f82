import { entryAt, type Action, type RunState } from '@chaosforge/engine';
import type { AsyncPolicy, Policy } from './policy.js';

/**
 * A run or a race that pauses for each turn of a seat. It is written once, and played with or
 * without waiting, so that the built-in policies pay nothing for those that take their time.
 */
export type Game<Outcome> = Generator<
  { seat: number; state: RunState },
  Outcome,
  readonly Action[]
>;

export function playGame<Outcome>(game: Game<Outcome>, policies: readonly Policy[]): Outcome {
  for (let next = game.next(); ;) {
    if (next.done) return next.value;
    next = game.next(entryAt(policies, next.value.seat).turn(next.value.state));
  }
}

export async function playGameAsync<Outcome>(
  game: Game<Outcome>,
  policies: readonly AsyncPolicy[],
): Promise<Outcome> {
  for (let next = game.next(); ;) {
    if (next.done) return next.value;
    next = game.next(await entryAt(policies, next.value.seat).turn(next.value.state));
  }
}
