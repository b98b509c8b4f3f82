import { rulesetOf } from '@chaosforge/content';
import { resultOf, startRun, step } from '@chaosforge/engine';
import type {
  Action,
  Fatigue,
  Listener,
  Refusal,
  RunResult,
  RunState,
  Ticket,
} from '@chaosforge/engine';
import { DrawCounter, keyMakerOf, type RunSecrets } from './draws.js';

export interface Rejection {
  readonly ok: false;
  readonly code: 'ILLEGAL_ACTION' | 'UNFINISHED' | 'CLAIM_MISMATCH';
  readonly actionIndex: number | null;
  /** The engine's reason for an illegal action. */
  readonly refusal: Refusal | null;
  readonly message: string;
}

export type SimulationResult = { readonly ok: true; readonly state: RunState } | Rejection;

export interface SimulationHooks {
  readonly onEvent?: Listener;
  /** Called with the state at the start, and again after each action. */
  readonly onState?: (state: RunState) => void;
}

/** Gives the key of the draw with this label, which is the `index`th of the run. */
type KeySource = (label: string, index: number) => string;

function play(
  ticket: Ticket,
  actions: readonly Action[],
  keyOf: KeySource,
  hooks: SimulationHooks,
): SimulationResult {
  const rules = rulesetOf(ticket.ruleset);
  if (!rules) throw new RangeError(`This version does not know ruleset ${ticket.ruleset}.`);
  const counter = new DrawCounter();
  let draws = 0;
  let state = startRun(rules, ticket, keyOf(DrawCounter.START, draws));
  hooks.onState?.(state);
  for (const [actionIndex, action] of actions.entries()) {
    const label = counter.next(action);
    const key = label === null ? undefined : keyOf(label, ++draws);
    const next = step(state, action, key, hooks.onEvent);
    if (!next.ok) {
      const message = `Action ${actionIndex} (${action.type}) is illegal: ${next.refusal}.`;
      return { ok: false, code: 'ILLEGAL_ACTION', actionIndex, refusal: next.refusal, message };
    }
    state = next.state;
    hooks.onState?.(state);
  }
  return { ok: true, state };
}

/** Plays a log whose secrets are known. It throws on an unknown ruleset. */
export function simulate(
  run: RunSecrets,
  actions: readonly Action[],
  hooks: SimulationHooks = {},
): SimulationResult {
  return play(run.ticket, actions, keyMakerOf(run), hooks);
}

/** Plays a log from the keys drawn so far: the start's, and one for each of its draws. */
export function restoreRun(
  ticket: Ticket,
  actions: readonly Action[],
  keys: readonly string[],
  hooks: SimulationHooks = {},
): SimulationResult {
  const keyOf: KeySource = (label, index) => {
    const key = keys[index];
    if (key === undefined) throw new RangeError(`The key of ${label} has not been drawn.`);
    return key;
  };
  return play(ticket, actions, keyOf, hooks);
}

export interface Submission extends RunSecrets {
  readonly actions: readonly Action[];
  readonly claim?: Pick<RunResult, 'score' | 'meritXp'> | null;
  /** An abandoned run that had not ended is ended by a retreat. */
  readonly abandoned?: boolean;
}

export interface Verified {
  readonly ok: true;
  readonly result: RunResult;
  /** The final log, with any retreat that was added. */
  readonly actions: readonly Action[];
  /** The ids of the items that lay in a satchel as a battle began. */
  readonly items: readonly string[];
  readonly fatigue: Fatigue;
  readonly state: RunState;
}

function rejection(code: Rejection['code'], message: string): Rejection {
  return { ok: false, code, actionIndex: null, refusal: null, message };
}

/** The verdict on a run. It throws on an unknown ruleset, which is no fault of the player's. */
export function verifyRun(submission: Submission): Verified | Rejection {
  const { actions, claim, abandoned } = submission;
  const items = new Set<string>();
  let before: RunState | undefined;
  const onState = (state: RunState): void => {
    if (before && state.battleTicks > before.battleTicks) {
      for (const { satchel } of before.members) {
        for (const { item } of satchel) items.add(item.spec.id);
      }
    }
    before = state;
  };
  const played = simulate(submission, actions, { onState });
  if (!played.ok) return played;
  const { state } = played;
  if (state.phase !== 'ended') {
    if (abandoned) return verifyRun({ ...submission, actions: [...actions, { type: 'retreat' }] });
    return rejection(
      'UNFINISHED',
      `The log stops on floor ${state.floor}, before the run has ended.`,
    );
  }
  const result = resultOf(state);
  if (claim && (claim.score !== result.score || claim.meritXp !== result.meritXp)) {
    const claimed = `score ${claim.score} and merit ${claim.meritXp}`;
    return rejection(
      'CLAIM_MISMATCH',
      `The claim is ${claimed}, but the log gives ${result.score} and ${result.meritXp}.`,
    );
  }
  return { ok: true, result, actions, items: [...items], fatigue: state.fatigue, state };
}
