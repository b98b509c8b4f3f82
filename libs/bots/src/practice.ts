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
import type { Replay, RunSecrets, Setup } from '@chaosforge/replay';
import { playGame, playGameAsync, type Game } from './game.js';
import { PolicyError } from './outside/policy-error.js';
import { createPolicy, type SimulatedPolicy } from './policies/index.js';
import { withPolicy, type Policy, type PolicyMaker } from './policy.js';

export interface PracticeOrder<Player = SimulatedPolicy | Policy> {
  readonly chapter: number;
  readonly policy: Player;
  readonly seed: string;
  readonly rules?: Ruleset;
  /** Called after each action. */
  readonly onStep?: (before: RunState, action: Action, after: RunState) => void;
}

type TicketOrder = Pick<PracticeOrder, 'rules' | 'onStep'> & RunSecrets;

interface PlayedTicket {
  readonly replay: Replay;
  readonly state: RunState;
}

export function playPractice(order: PracticeOrder): Replay {
  const { chapter, seed, rules = currentRuleset } = order;
  const policy =
    typeof order.policy === 'string'
      ? createPolicy(order.policy, foldSeed(rules, seed))
      : order.policy;
  const game = practiceGame(order, policy.name, policy.draft(rules, chapter));
  try {
    return playGame(game, [policy]).replay;
  } catch (cause) {
    throw onSeed(seed, cause);
  }
}

/** `playPractice` for a policy that may take its time. */
export function playPracticeAsync(order: PracticeOrder<PolicyMaker>): Promise<Replay> {
  const { chapter, seed, rules = currentRuleset } = order;
  return withPolicy(order.policy, foldSeed(rules, seed), async (policy) => {
    const game = practiceGame(order, policy.name, await policy.draft(rules, chapter));
    const { replay } = await playGameAsync(game, [policy]).catch((cause: unknown) => {
      throw onSeed(seed, cause);
    });
    await policy.end?.(replay.result);
    return replay;
  });
}

/** Plays a ticket of any mode to its end. */
export function playTicket(order: TicketOrder & { readonly policy: Policy }): PlayedTicket {
  return playGame(ticketGame(order, order.policy.name), [order.policy]);
}

function onSeed(seed: string, cause: unknown): Error {
  const Kind = cause instanceof PolicyError ? PolicyError : Error;
  return new Kind(`Seed ${seed}: ${(cause as Error).message}`, { cause });
}

function practiceGame(
  order: PracticeOrder<unknown>,
  name: string,
  setup: Setup,
): Game<PlayedTicket> {
  const { chapter, seed, rules = currentRuleset, onStep } = order;
  const secret = secretFromSeed(rules, seed);
  const issued = issuePracticeTicket({ rules, chapter, secret, setup });
  if (!issued.ok) throw new RangeError(issued.message);
  return ticketGame({ rules, onStep, ticket: issued.ticket, secret }, name);
}

/** The secret stays here, out of the policy's sight. */
function* ticketGame(order: TicketOrder, name: string): Game<PlayedTicket> {
  const { ticket, rules = currentRuleset } = order;
  const keyOf = keyMakerOf(order);
  const counter = new DrawCounter();
  const actions: Action[] = [];
  let state = startRun(rules, ticket, keyOf(DrawCounter.START));
  while (state.phase !== 'ended') {
    for (const action of yield { seat: 0, state }) {
      const label = counter.next(action);
      const next = step(state, action, label === null ? undefined : keyOf(label));
      if (!next.ok || actions.length === ACTIONS_PER_RUN_MAX) {
        const fault = next.ok ? 'too many actions' : next.refusal;
        throw new Error(
          `${name} failed on chapter ${ticket.chapter}, at ${action.type}: ${fault}.`,
        );
      }
      actions.push(action);
      order.onStep?.(state, action, next.state);
      state = next.state;
    }
  }
  return { replay: replayOf({ ...order, actions }, resultOf(state)), state };
}
