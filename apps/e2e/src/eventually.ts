import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 100;

/** Repeats a check until it stops throwing. When time runs out, its last error is the failure. */
export async function eventually<T>(check: () => T | Promise<T>, waitMs = 45_000): Promise<T> {
  const deadline = Date.now() + waitMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(POLL_MS);
    }
  }
}
