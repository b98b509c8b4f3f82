// A second opinion on a run. It shares the engine with the product, and nothing else: the keys are
// made here, with Node's own cryptography, as docs/replay-format.md describes them.
import { createHash, createHmac } from 'node:crypto';
import { rulesetOf } from '@chaosforge/content';
import { resultOf, startRun, step } from '@chaosforge/engine';

const hmac = (secret, label) =>
  createHmac('sha256', Buffer.from(secret, 'hex')).update(label).digest('hex');
const commitmentTo = (secret) =>
  createHash('sha256').update(Buffer.from(secret, 'hex')).digest('hex');

/** The start's key, then one for each action: undefined for those that draw nothing. */
export function keysOf({ ticket, secret, commonSecret, actions }) {
  const shared = ticket.common ? commonSecret : secret;
  // A tower shares only the first half of each opening's key, and a race all but the rerolls.
  const rest = ticket.common?.draws === 'race' ? commonSecret : secret;
  const opening = (label) => hmac(shared, label).slice(0, 32) + hmac(rest, label).slice(32);
  let [floor, rerolls] = [1, 0];
  const draws = {
    fight: () => hmac(rest, `fight:${floor}`),
    reroll: () => hmac(secret, `shop:${floor}:${++rerolls}`),
    bless: () => opening(`shop:${++floor}:${(rerolls = 0)}`),
  };
  return [opening('shop:1:0'), ...actions.map(({ type }) => draws[type]?.())];
}

/** What the log gives, or null if it is illegal, unfinished, or not under the ticket's secrets. */
export function trueResultOf(run) {
  const { ticket, secret, commonSecret, actions } = run;
  if (commitmentTo(secret) !== ticket.commitment) return null;
  if (ticket.common && commitmentTo(commonSecret ?? '') !== ticket.common.commitment) return null;
  const [first, ...keys] = keysOf(run);
  let state = startRun(rulesetOf(ticket.ruleset), ticket, first);
  for (const [index, action] of actions.entries()) {
    const next = step(state, action, keys[index]);
    if (!next.ok) return null;
    state = next.state;
  }
  return state.phase === 'ended' ? resultOf(state) : null;
}
