import { Chores } from '@chaosforge/worker';
import { jest } from '@jest/globals';

/** The chores of a worker that `start` starts, by name. None of them runs unless it is called. */
export async function captureChores(start) {
  const chores = {};
  const spy = jest.spyOn(Chores.prototype, 'repeat').mockImplementation(async (...args) => {
    Object.assign(chores, args.at(-1));
  });
  await start();
  spy.mockRestore();
  return chores;
}
