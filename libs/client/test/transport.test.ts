import { once } from 'node:events';
import { createServer } from 'node:http';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { json } from 'node:stream/consumers';
import { ApiError } from '../src/errors.js';
import { connect, request } from '../src/index.js';

let server;
afterEach(() => void server.close().closeAllConnections());

async function originOf(listener) {
  server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

async function failureAt(listener, options?) {
  const origin = await originOf(listener);
  const error = await request('{ now }', {}, { origin, ...options }).catch((cause) => cause);
  expect(error).toBeInstanceOf(ApiError);
  return error;
}

const answer = (status, body, headers?) => (_, response) =>
  response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));

it('sends the operation with its variables, token and headers, and gives the data', async () => {
  const origin = await originOf(async (sent, response) => {
    const data = { url: sent.url, headers: sent.headers, body: await json(sent) };
    response.end(JSON.stringify({ data }));
  });
  const ask = connect({ origin, token: 'cf_a', headers: { 'x-player-id': '7' } });

  expect(await ask('{ now }', { id: 1 })).toMatchObject({
    url: '/graphql',
    headers: { authorization: 'Bearer cf_a', 'x-player-id': '7' },
    body: { query: '{ now }', variables: { id: 1 } },
  });
});

it.each([
  ['LIMIT_EXCEEDED', false],
  ['RUN_QUEUED', true],
])('gives the refusal %s with its details', async (code, transient) => {
  const extensions = { code, max: 3 };
  const error = await failureAt(answer(200, { errors: [{ message: 'No.', extensions }] }));

  expect(error).toMatchObject({ code, message: 'No.', extensions, transient });
});

it("takes a proxy's 429 for a rate limit, and waits at least as long as it asks", async () => {
  const error = await failureAt(answer(429, 'Slow down', { 'retry-after': '7' }));

  expect(error.code).toBe('RATE_LIMITED');
  expect(error.retryDelayMs(0)).toBeGreaterThanOrEqual(7_000);
});

it.each([
  ['HTTP 502', answer(502, 'Bad Gateway')],
  ['HTTP 200', answer(200, '<html>')],
  ['no data', answer(200, {})],
  ['UND_ERR_SOCKET', (_, response) => response.destroy()],
])("counts an answer that is not the API's as NETWORK: %s", async (message, listener) => {
  expect(await failureAt(listener)).toMatchObject({ code: 'NETWORK', message, transient: true });
});

it.each([undefined, new AbortController().signal])(
  'keeps its deadline though garbage is collected meanwhile: case %#',
  async (signal) => {
    setFlagsFromString('--expose-gc');
    const collecting = setInterval(runInNewContext('gc'), 20);
    const error = await failureAt(() => undefined, { deadlineMs: 200, signal });
    clearInterval(collecting);

    expect(error).toMatchObject({ code: 'NETWORK', message: 'TimeoutError' });
  },
);

it('gives up on a silent server at the deadline', async () => {
  const error = await failureAt(() => undefined, { deadlineMs: 10 });

  expect(error).toMatchObject({ code: 'NETWORK', message: 'TimeoutError' });
});
