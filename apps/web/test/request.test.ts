import { jest } from '@jest/globals';
import { request } from '@/api/request';
import { awaited, isWaiting } from '@/api/waits';

const refused = (code, retryAfterSeconds = 1) => ({
  errors: [{ message: code, extensions: { code, retryAfterSeconds } }],
});

/** What a request comes to when the server gives these answers, and how many it took. */
async function outcomeOf(query, ...answers) {
  let asked = 0;
  jest.spyOn(globalThis, 'fetch').mockImplementation(async () => {
    const answer = answers[asked++] ?? { data: 'done' };
    return Response.json(answer);
  });
  const outcome = request(query).catch(({ code }) => code);
  await jest.advanceTimersByTimeAsync(10_000);
  return [await outcome, asked];
}

beforeEach(() => void jest.useFakeTimers());
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

it.each([
  ['query { a }', [refused('UNAVAILABLE'), refused('RATE_LIMITED')], 'done', 3],
  ['mutation { a }', [refused('RATE_LIMITED')], 'done', 2],
  ['mutation { a }', [refused('UNAVAILABLE')], 'UNAVAILABLE', 1],
  ['query { a }', [refused('RATE_LIMITED', 60)], 'RATE_LIMITED', 1],
  ['query { a }', Array(9).fill(refused('UNAVAILABLE')), 'UNAVAILABLE', 3],
  ['query { a }', [refused('FORBIDDEN')], 'FORBIDDEN', 1],
])('repeats only what is safe and soon: %s, case %#', async (query, answers, ...expected) => {
  expect(await outcomeOf(query, ...answers)).toEqual(expected);
  expect(isWaiting()).toBe(false);
});

it('shows a download that never ends after a moment, and gives it up at its deadline', async () => {
  const outcome = awaited(new Promise(() => undefined)).catch(({ message }) => message);
  expect(isWaiting()).toBe(false);
  await jest.advanceTimersByTimeAsync(1_000);
  expect(isWaiting()).toBe(true);
  await jest.advanceTimersByTimeAsync(60_000);
  expect([await outcome, isWaiting()]).toEqual(['The download took too long.', false]);
});
