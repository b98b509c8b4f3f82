import { setImmediate as nextTurn } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { batched } from '../src/index.js';

/** A loader whose statements are answered by the test. */
function heldLoader(sizeMax) {
  const [statements, events] = [[], []];
  const load = batched((keys) => {
    events.push(`sent ${keys.join('')}`);
    return new Promise((resolve, reject) => {
      statements.push({ answer: () => resolve(keys.map((key) => key.toUpperCase())), reject });
    });
  }, sizeMax);
  const ask = (key) => load(key).then((value) => events.push(`got ${value}`));
  return { ask, statements, events };
}

// Only the wait for a slow statement is in the test's hands.
beforeEach(() => jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick'] }));
afterEach(() => jest.useRealTimers());

describe('a batched loader', () => {
  it('merges the look-ups of a turn, and those that come during a statement', async () => {
    const { ask, statements, events } = heldLoader();
    const first = Promise.all([ask('a'), ask('b')]);
    await nextTurn();
    const c = ask('c');
    await nextTurn();
    const d = ask('d');
    await nextTurn();
    expect(events).toEqual(['sent ab']);

    statements[0].answer();
    await first;
    statements[1].answer();
    await Promise.all([c, d]);
    expect(events).toEqual(['sent ab', 'sent cd', 'got A', 'got B', 'got C', 'got D']);
  });

  it('sends a burst a few at a time, each before the answers of the last', async () => {
    const { ask, statements, events } = heldLoader(2);
    const [a, , c, , e] = [...'abcde'].map(ask);
    await nextTurn();
    for (const [index, answered] of [a, c, e].entries()) {
      statements[index].answer();
      await answered;
    }
    expect(events.join()).toBe('sent ab,sent cd,got A,got B,sent e,got C,got D,got E');
  });

  it('does not let a slow statement hold up the next', async () => {
    const { ask, statements, events } = heldLoader(1);
    const [, b] = [ask('a'), ask('b')];
    await nextTurn();
    await jest.advanceTimersByTimeAsync(10);
    statements[1].answer();
    await b;
    expect(events).toEqual(['sent a', 'sent b', 'got B']);
  });

  it('fails only the batch whose statement failed', async () => {
    const { ask, statements, events } = heldLoader(1);
    const [a, b] = [ask('a'), ask('b')];
    await nextTurn();
    statements[0].reject(new Error('lost'));
    await expect(a).rejects.toThrow('lost');
    await nextTurn();
    statements[1].answer();
    await b;
    expect(events).toEqual(['sent a', 'sent b', 'got B']);
  });

  it('goes on after a look-up that throws before it sends anything', async () => {
    const load = batched(([key]) => Promise.resolve([key.toUpperCase()]));
    await expect(load(7)).rejects.toThrow(TypeError);
    expect(await load('a')).toBe('A');
  });
});
