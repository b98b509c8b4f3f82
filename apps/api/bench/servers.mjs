import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

const CPU_PROBE = ['--import', new URL('cpu-probe.mjs', import.meta.url).href];

export async function stop(child) {
  if (child.connected) child.disconnect();
  if (child.exitCode === null && child.kill()) await once(child, 'exit');
}

export async function cpuSecondsOf(child) {
  child.send('cpu');
  const [{ user, system }] = await once(child, 'message');
  return (user + system) / 1e6;
}

/** Runs a task beside an API in a process of its own. */
export async function withApi(databaseUrl, task) {
  const child = fork(new URL('../dist/main.js', import.meta.url), [], {
    execArgv: CPU_PROBE,
    env: {
      DATABASE_URL: databaseUrl,
      CHAOSFORGE_PORT: '0',
      CHAOSFORGE_RATE_LIMIT: 'off',
      NODE_ENV: 'production',
    },
    stdio: ['ignore', 'inherit', 'pipe', 'ipc'],
  });
  try {
    const url = await new Promise((resolve, reject) => {
      let last;
      createInterface(child.stderr)
        .on(
          'line',
          (line) => (last = line).includes('api listening') && resolve(JSON.parse(line).url),
        )
        .on('close', () => reject(new Error(`The API did not start: ${last}`)));
    });
    await task({ child, url, port: Number(new URL(url).port) });
  } finally {
    await stop(child);
  }
}

/** Runs a task beside one of this folder's baselines, which is given what it is to serve. */
export async function withBaseline(file, content, task) {
  const child = fork(new URL(file, import.meta.url), [JSON.stringify(content)], {
    execArgv: CPU_PROBE,
  });
  try {
    const [port] = await once(child, 'message');
    await task({ child, port });
  } finally {
    await stop(child);
  }
}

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
