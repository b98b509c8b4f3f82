import { createHash } from 'node:crypto';
import { jest } from '@jest/globals';

const SEED = process.env.CHAOSFORGE_TEST_SEED ?? '';
const drawsByTest = new Map();

/** Bytes that follow from the test's name, so that it is dealt the same runs alone or in its suite. */
function fillForThisTest(array) {
  const test = expect.getState().currentTestName;
  const draw = drawsByTest.get(test) ?? 0;
  drawsByTest.set(test, draw + 1);
  const bytes = createHash('shake256', { outputLength: array.byteLength })
    .update(JSON.stringify([SEED, test, draw]))
    .digest();
  new Uint8Array(array.buffer, array.byteOffset, array.byteLength).set(bytes);
  return array;
}

let spy;
beforeAll(() => {
  spy = jest.spyOn(globalThis.crypto, 'getRandomValues').mockImplementation(fillForThisTest);
});
afterAll(() => spy.mockRestore());
