// A second opinion on a run. It shares the engine with the product, and nothing else: the keys are
// made here, with Node's own cryptography, as docs/replay-format.md describes them.
import { createHash, createHmac } from 'node:crypto';
import { rulesetOf } from '@chaosforge/content';
import { resultOf, startRun, step } from '@chaosforge/engine';

/** The start's key, then one for each action: undefined for those that draw nothing. */
export function keysOf({ secret, actions }) {
  const keyOf = (label) =>
    createHmac('sha256', Buffer.from(secret, 'hex')).update(label).digest('hex');
  let [floor, rerolls] = [1, 0];
  const draws = {
    fight: () => keyOf(`fight:${floor}`),
    reroll: () => keyOf(`shop:${floor}:${++rerolls}`),
    bless: () => keyOf(`shop:${++floor}:${(rerolls = 0)}`),
  };
  return [keyOf('shop:1:0'), ...actions.map(({ type }) => draws[type]?.())];
}

/** What the log gives, or null if it is illegal, unfinished, or not under the ticket's secret. */
export function trueResultOf({ ticket, secret, actions }) {
  const commitment = createHash('sha256').update(Buffer.from(secret, 'hex')).digest('hex');
  if (commitment !== ticket.commitment) return null;
  const [first, ...keys] = keysOf({ secret, actions });
  let state = startRun(rulesetOf(ticket.ruleset), ticket, first);
  for (const [index, action] of actions.entries()) {
    const next = step(state, action, keys[index]);
    if (!next.ok) return null;
    state = next.state;
  }
  return state.phase === 'ended' ? resultOf(state) : null;
}
