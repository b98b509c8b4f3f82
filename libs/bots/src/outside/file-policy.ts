import { inspect } from 'node:util';
import type { Action, RunState } from '@chaosforge/engine';
import { setupFault, type Setup } from '@chaosforge/replay';
import { usualDraft } from '../policies/sensible.js';
import type { AsyncPolicy, PolicyMaker } from '../policy.js';
import { MoveCounter, PendingTurn, causeOf } from './pending-turn.js';
import { excerptOf } from './policy-error.js';
import { UserModule } from './user-module.js';

/** What a policy file's default export makes. Only `turn` is needed. */
export type FilePolicy = Pick<AsyncPolicy, 'turn'> & Partial<Omit<AsyncPolicy, 'close'>>;

const EXAMPLE = 'export default () => ({ turn(state) { … } })';

const shown = (value: unknown): string =>
  excerptOf(inspect(value, { breakLength: Infinity, depth: 3 }));

/** A policy that changed its state, as by sorting the offers, would play a run that is false. */
function frozen<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function isPolicy(value: unknown): value is FilePolicy {
  return typeof (value as Partial<FilePolicy> | null | undefined)?.turn === 'function';
}

/** It is asked again, on the state that its actions lead to, until one of them ends the turn. */
async function turnOf(
  file: UserModule,
  policy: FilePolicy,
  state: RunState,
  counter: MoveCounter,
): Promise<Action[]> {
  const turn = new PendingTurn(state, counter);
  while (!turn.isOver) {
    const actions = await file.call('turn()', () => policy.turn(frozen(turn.state)));
    if (!Array.isArray(actions) || actions.length === 0) {
      throw file.fault(`gave ${shown(actions)} from turn(), which must give a list of actions.`);
    }
    for (const action of actions) add(file, turn, action);
  }
  return turn.actions;
}

function add(file: UserModule, turn: PendingTurn, action: unknown): void {
  if (turn.isOver) {
    throw file.fault(`gave ${shown(action)} after a draw or a retreat, which must end its turn.`);
  }
  const refused = turn.add(action);
  if (refused) throw file.fault(`chose ${shown(action)}, which is illegal: ${causeOf(refused)}.`);
}

function checked(file: UserModule, policy: FilePolicy): AsyncPolicy {
  const counter = new MoveCounter(`The policy ${file.path}`);
  return {
    name: file.path,
    async draft(rules, chapter) {
      if (!policy.draft) return usualDraft(rules, chapter);
      const setup = await file.call('draft()', () => policy.draft?.(frozen(rules), chapter));
      const fault = setupFault(rules, chapter, setup);
      if (fault) throw file.fault(`drafted ${shown(setup)}. ${fault}`);
      return setup as Setup;
    },
    turn: (state) => turnOf(file, policy, state, counter),
    async end(result) {
      await file.call('end()', () => policy.end?.(frozen(result)));
    },
  };
}

/** The default export makes a policy for each run, or is itself the policy for them all. */
export async function loadPolicyFile(path: string, timeoutSeconds: number): Promise<PolicyMaker> {
  const file = new UserModule(path, timeoutSeconds);
  const exported = await file.defaultExport();
  if (exported === undefined) throw file.fault(`has no default export. Write: ${EXAMPLE}`);
  const make = typeof exported === 'function' ? (exported as PolicyMaker) : () => exported;
  return async (seed) => {
    const policy = await file.call('its default export', () => make(seed));
    if (isPolicy(policy)) return checked(file, policy);
    throw file.fault(`gave ${shown(policy)}, which has no turn(). Write: ${EXAMPLE}`);
  };
}
