import { plainestMoveOf, refereeBatch } from '@chaosforge/engine';
import type { Action, AllowedBatch, BatchKind, RunState } from '@chaosforge/engine';
import type { Policy } from '../policy.js';

/** A batch that the referee has allowed. */
export interface RaceTurn extends Pick<AllowedBatch, 'state' | 'draw'> {
  readonly kind: BatchKind;
  readonly actions: readonly Action[];
}

interface RacersRun {
  readonly state: RunState;
  readonly log: readonly Action[];
}

function refereed(run: RacersRun, actions: readonly Action[]): RaceTurn | string {
  const kind = actions.at(-1)?.type === 'reroll' ? 'reroll' : 'commit';
  const judged = refereeBatch(run, actions, kind);
  return judged.ok ? { kind, actions, state: judged.state, draw: judged.draw } : judged.message;
}

/**
 * A policy's next batch in a race: up to a reroll, or the commit that ends its phase. Where it would
 * retreat, it makes the plainest move, as a lost floor ends nothing. It throws on an illegal batch.
 */
export function raceTurnOf(policy: Policy, run: RacersRun): RaceTurn {
  return raceTurnFrom(policy.name, run, policy.turn(run.state));
}

/** `raceTurnOf` for the actions that a policy has already chosen. */
export function raceTurnFrom(name: string, run: RacersRun, wanted: readonly Action[]): RaceTurn {
  const turn = refereed(
    run,
    wanted.at(-1)?.type === 'retreat' ? plainestMoveOf(run.state) : wanted,
  );
  if (typeof turn === 'string') throw new Error(`${name} cannot race. ${turn}`);
  return turn;
}
