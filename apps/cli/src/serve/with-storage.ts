import { Storage } from './storage.js';
import { Teardown } from './teardown.js';

/** Checks the settings, does one task, and then stops any database that the task has started. */
export async function withStorage<T>(
  data: string,
  task: (storage: Storage) => Promise<T>,
): Promise<T> {
  const teardown = new Teardown();
  try {
    const storage = new Storage(data, teardown);
    storage.settings();
    return await task(storage);
  } finally {
    await teardown.run();
  }
}
