import { on, once } from 'node:events';
import { createPolicy, playRemotely } from '@chaosforge/bots';
import { currentRuleset } from '@chaosforge/content';
import { startRun } from '@chaosforge/engine';
import { WebSocket } from 'ws';

/** The value of a GraphQL operation that has one field. */
export async function ask(url, query, variables, token) {
  const response = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify({ query, variables }),
  });
  const { data, errors } = await response.json();
  if (errors) throw new Error(errors[0].message);
  return Object.values(data)[0];
}

/** Opens an Arena run for a new bot. */
export async function openRun(url, setup) {
  const { token } = await ask(url, 'mutation { createGuest(bot: true) { token } }');
  const start = `mutation ($setup: JSON) {
    startRun(mode: ARENA, chapter: 1, setup: $setup) { key run { id ticket } }
  }`;
  const { key, run } = await ask(url, start, { setup }, token);
  let sent = 0;
  const send = (mutation, field) => async (actions) => {
    const query = `mutation ($id: ID!, $from: Int!, $actions: [JSON!]!) {
      ${mutation}(runId: $id, from: $from, actions: $actions) { ${field} }
    }`;
    const answer = await ask(url, query, { id: run.id, from: sent, actions }, token);
    sent += actions.length;
    return answer[field];
  };
  return { ...run, key, advance: send('advanceRun', 'key'), submit: send('submitRun', 'id') };
}

/** Has `standard` play a run to its submission. `onOpen` is given the run's id first. */
export async function playRun(url, seed, onOpen) {
  const policy = createPolicy('standard', seed);
  const run = await openRun(url, policy.draft(currentRuleset, 1));
  await onOpen?.(run.id);
  const { state, unsent } = await playRemotely({
    policy,
    state: startRun(currentRuleset, run.ticket, run.key),
    commit: run.advance,
  });
  await run.submit(unsent);
  return state;
}

export async function openSocket(url) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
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
