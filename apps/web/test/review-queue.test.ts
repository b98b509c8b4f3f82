import { jest } from '@jest/globals';
import { JobQueue } from '@/review/job-queue';

function aQueue() {
  const threads = [];
  const queue = new JobQueue(() => {
    const thread = { sent: [], stopped: false };
    threads.push(thread);
    return Object.assign(thread, {
      postMessage: ({ input }) => thread.sent.push(input),
      terminate: () => (thread.stopped = true),
    });
  });
  const run = (input, signal = new AbortController().signal) =>
    queue.run({ kind: 'margins', input }, signal).catch((error) => error.message);
  return { threads, run };
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

it('sends one job at a time, and skips one that is aborted while it waits', async () => {
  const { threads, run } = aQueue();
  const unwanted = new AbortController();
  const results = [run('a'), run('b', unwanted.signal), run('c')];
  unwanted.abort(new Error('aborted'));
  expect(threads[0].sent).toEqual(['a']);

  threads[0].onmessage({ data: 1 });
  threads[0].onmessage({ data: 3 });

  expect(await Promise.all(results)).toEqual([1, 'aborted', 3]);
  expect(threads).toMatchObject([{ sent: ['a', 'c'] }]);
});

it.each([
  ['fails', 'failed', (thread) => thread.onerror(new Event('error'))],
  ['is silent', 'too long', () => jest.advanceTimersToNextTimer()],
])('gives up a job whose thread %s, and starts another for the next', async (_, cause, fault) => {
  const { threads, run } = aQueue();
  const results = [run('a'), run('b')];

  fault(threads[0]);
  threads[1].onmessage({ data: 2 });

  expect(await Promise.all(results)).toEqual([expect.stringContaining(cause), 2]);
  expect(threads[0].stopped).toBe(true);
});

it('fails a job if the browser refuses to start a thread', async () => {
  const queue = new JobQueue(() => {
    throw new Error('refused');
  });

  await expect(queue.run({ kind: 'margins' }, new AbortController().signal)).rejects.toThrow(
    'refused',
  );
});

it('stops a thread that has long been idle', () => {
  const { threads, run } = aQueue();
  run('a');
  threads[0].onmessage({ data: 1 });
  expect(threads[0].stopped).toBe(false);

  jest.advanceTimersToNextTimer();

  expect(threads[0].stopped).toBe(true);
});
