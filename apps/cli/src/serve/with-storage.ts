import { Storage } from './storage.js';
import { Teardown } from './teardown.js';

/** Checks the settings, does one task, and then stops any database that the task has started. */
export function withStorage<T>(data: string, task: (storage: Storage) => Promise<T>): Promise<T> {
  return Teardown.after((teardown) => {
    const storage = new Storage(data, teardown);
    storage.settings();
    return task(storage);
  });
}
