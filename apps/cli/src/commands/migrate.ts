import { migrate } from '@chaosforge/platform';
import { TABLES } from '@chaosforge/domain/database';
import { withStorage } from '../serve/with-storage.js';
import type { Terminal } from '../terminal.js';

export function run({ data }: { data: string }, terminal: Terminal): Promise<void> {
  return withStorage(data, async (storage) => {
    const database = await storage.database();
    const applied = await migrate(database.url, TABLES);
    terminal.print({ applied }, [
      ...applied.map((name) => `Applied ${name}`),
      `The database (${database.place}) is up to date.`,
    ]);
  });
}
