import { once } from 'node:events';
import { createServer } from 'node:http';
import { ApiClient } from '../src/remote/api-client.js';

const answer = (status, body, headers?) => (response) =>
  response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));
const refusal = (extensions) => ({ errors: [{ message: 'No.', extensions }] });
const success = answer(200, { data: 'yes' });

let server;
afterEach(() => void server.close());

/** A client of a server that gives these replies in turn. It notes its pauses and skips them. */
async function aClient(...replies) {
  server = createServer((_, response) => replies.shift()(response)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const api = new ApiClient(`http://127.0.0.1:${server.address().port}`);
  const pausesMs = [];
  api.pause = async (ms) => void pausesMs.push(ms);
  return { call: () => api.request('{ a }'), pausesMs };
}

it('repeats a call after a cut connection or a fault of the server, more slowly each time', async () => {
  const { call, pausesMs } = await aClient(
    (response) => response.destroy(),
    answer(502, 'Bad Gateway'),
    answer(200, refusal({ code: 'UNAVAILABLE' })),
    success,
  );

  expect(await call()).toBe('yes');
  expect(pausesMs).toEqual([100, 200, 400]);
});

it('waits out a rate limit for as long as the server asks', async () => {
  const { call, pausesMs } = await aClient(
    answer(200, refusal({ code: 'RATE_LIMITED', retryAfterSeconds: 90 })),
    answer(429, 'Slow down', { 'retry-after': '7' }),
    success,
  );

  expect(await call()).toBe('yes');
  expect(pausesMs).toEqual([90_000, 7_000]);
});

it('gives up on a rate limit that never lifts', async () => {
  const limited = answer(429, 'Slow down', { 'retry-after': '3600' });
  const { call, pausesMs } = await aClient(...Array(9).fill(limited));

  await expect(call()).rejects.toThrow('does not lift within two hours');
  expect(pausesMs).toHaveLength(2);
});

it('does not repeat a refusal', async () => {
  const { call, pausesMs } = await aClient(answer(200, refusal({ code: 'FORBIDDEN' })));

  await expect(call()).rejects.toMatchObject({ code: 'FORBIDDEN', message: 'No. (FORBIDDEN)' });
  expect(pausesMs).toEqual([]);
});

it('gives up soon on an address that has never answered', async () => {
  const { call, pausesMs } = await aClient();
  server.close();

  await expect(call()).rejects.toThrow(/^No answer from http.* \(ECONNREFUSED\)/);
  expect(pausesMs).toHaveLength(3);
});

it('bears a minute of silence from a server that has answered before', async () => {
  const { call, pausesMs } = await aClient(success, ...Array(50).fill(answer(503, '')));
  await call();

  await expect(call()).rejects.toThrow('No answer');
  expect(pausesMs.reduce((sum, ms) => sum + ms)).toBeGreaterThan(60_000);
});

it.each([answer(200, '<html>'), answer(404, 'Not found'), answer(200, {})])(
  'names a server that is not Chaosforge',
  async (reply) => {
    await expect((await aClient(reply)).call()).rejects.toThrow('does not answer as Chaosforge');
  },
);

it('sends a pasted token as it was given out, and names one that cannot be a token', async () => {
  server = createServer(({ headers }, response) =>
    answer(200, { data: headers.authorization })(response),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const api = new ApiClient(`http://127.0.0.1:${server.address().port}`);

  expect(await api.as('“cf_aB–ｃ\u200b”\r\n').request('{ a }')).toBe('Bearer cf_aB-c');
  expect(() => api.as('토큰')).toThrow('That is no token');
});
