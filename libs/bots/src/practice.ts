import { currentRuleset } from '@chaosforge/content';
import { resultOf, startRun, step } from '@chaosforge/engine';
import type { Action, RunState, Ruleset } from '@chaosforge/engine';
import {
  ACTIONS_PER_RUN_MAX,
  DrawCounter,
  foldSeed,
  issuePracticeTicket,
  keyMakerOf,
  replayOf,
  secretFromSeed,
} from '@chaosforge/replay';
import type { Replay, RunSecrets } from '@chaosforge/replay';
import { createPolicy, type SimulatedPolicy } from './policies/index.js';
import type { Policy } from './policy.js';

export interface PracticeOrder {
  readonly chapter: number;
  readonly policy: SimulatedPolicy | Policy;
  readonly seed: string;
  readonly rules?: Ruleset;
  /** Called after each action. */
  readonly onStep?: (before: RunState, action: Action, after: RunState) => void;
}

export interface TicketPlay extends Pick<PracticeOrder, 'rules' | 'onStep'>, RunSecrets {
  readonly policy: Policy;
}

export function playPractice(order: PracticeOrder): Replay {
  const { chapter, seed, rules = currentRuleset } = order;
  const policy =
    typeof order.policy === 'string'
      ? createPolicy(order.policy, foldSeed(rules, seed))
      : order.policy;
  const secret = secretFromSeed(rules, seed);
  const issued = issuePracticeTicket({
    rules,
    chapter,
    secret,
    setup: policy.draft(rules, chapter),
  });
  if (!issued.ok) throw new RangeError(issued.message);
  try {
    return playTicket({ ...order, ticket: issued.ticket, secret, policy }).replay;
  } catch (cause) {
    throw new Error(`Seed ${seed}: ${(cause as Error).message}`, { cause });
  }
}

/** Plays a ticket of any mode to its end. The secret stays here, out of the policy's sight. */
export function playTicket(order: TicketPlay): { replay: Replay; state: RunState } {
  const { ticket, policy, rules = currentRuleset } = order;
  const keyOf = keyMakerOf(order);
  const counter = new DrawCounter();
  const actions: Action[] = [];
  let state = startRun(rules, ticket, keyOf(DrawCounter.START));
  while (state.phase !== 'ended') {
    for (const action of policy.turn(state)) {
      const label = counter.next(action);
      const next = step(state, action, label === null ? undefined : keyOf(label));
      if (!next.ok || actions.length === ACTIONS_PER_RUN_MAX) {
        const fault = next.ok ? 'too many actions' : next.refusal;
        throw new Error(
          `${policy.name} failed on chapter ${ticket.chapter}, at ${action.type}: ${fault}.`,
        );
      }
      actions.push(action);
      order.onStep?.(state, action, next.state);
      state = next.state;
    }
  }
  return { replay: replayOf({ ...order, actions }, resultOf(state)), state };
}
