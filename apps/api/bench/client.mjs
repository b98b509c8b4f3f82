import { on, once } from 'node:events';
import { createPolicy, playPractice } from '@chaosforge/bots';
import { connect, RankedRun } from '@chaosforge/client';
import { CreateBot } from '@chaosforge/client/command';
import { currentRuleset } from '@chaosforge/content';
import { isDraw } from '@chaosforge/engine';
import { WebSocket } from 'ws';

/** Makes a bot's account, and gives the options by which it makes requests. */
export async function signUp(origin) {
  return { origin, token: (await connect({ origin })(CreateBot)).createGuest.token };
}

export function startArena(account, setup) {
  return RankedRun.start(connect(account), { mode: 'ARENA', chapter: 1, setup });
}

/** Opens an Arena run for a new bot. */
export async function openRun(origin, setup) {
  return startArena(await signUp(origin), setup);
}

/** The batches of a real run. The API never simulates, so they can be sent over and over. */
export function realBatches(seed) {
  return batchesOf(playPractice({ chapter: 1, policy: 'standard', seed }).actions);
}

/** A log as the site sends it, each batch ending in a draw. Actions after the last are left out. */
export function batchesOf(actions) {
  const ends = [...actions.keys()].filter((index) => isDraw(actions[index]));
  return ends.map((end, index) => actions.slice((ends[index - 1] ?? -1) + 1, end + 1));
}

/** Has `standard` play a run to its submission. */
export async function playRun(url, seed) {
  const policy = createPolicy('standard', seed);
  const run = await openRun(url, policy.draft(currentRuleset, 1));
  return run.finish(policy);
}

export function openSocketAs({ origin, token }) {
  return openSocket(origin, token && { authorization: `Bearer ${token}` });
}

export async function openSocket(url, headers = {}) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', {
    headers,
  });
  await once(socket, 'open');
  return socket;
}

/** Starts a socket's one subscription, and yields each value of its one field. */
export async function* subscribe(socket, query, variables) {
  socket.send(JSON.stringify({ type: 'connection_init' }));
  await once(socket, 'message');
  socket.send(JSON.stringify({ id: '1', type: 'subscribe', payload: { query, variables } }));
  for await (const [message] of on(socket, 'message')) {
    const { type, payload } = JSON.parse(message);
    if (type === 'complete') return;
    if (!payload?.data) throw new Error(`The subscription failed: ${message}`);
    yield Object.values(payload.data)[0];
  }
}
