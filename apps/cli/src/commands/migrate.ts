import { migrate } from '@chaosforge/backend';
import { EXIT, type ExitStatus } from '../exit.js';
import { Storage } from '../serve/storage.js';
import { Teardown } from '../serve/teardown.js';
import type { Terminal } from '../terminal.js';

export async function run(options: { data: string }, terminal: Terminal): Promise<ExitStatus> {
  const teardown = new Teardown();
  try {
    const storage = new Storage(options.data, teardown);
    storage.settings();
    const database = await storage.database();
    const applied = await migrate(database.url);
    terminal.print({ applied }, [
      ...applied.map((name) => `Applied ${name}`),
      `The database (${database.place}) is up to date.`,
    ]);
    return EXIT.success;
  } finally {
    await teardown.run();
  }
}
