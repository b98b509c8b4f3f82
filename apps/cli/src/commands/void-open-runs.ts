import { voidOpenRuns } from '@chaosforge/domain/backup';
import { withStorage } from '../serve/with-storage.js';
import type { Terminal } from '../terminal.js';

export async function run({ data }: { data: string }, terminal: Terminal): Promise<void> {
  const voidedRuns = await withStorage(data, async (storage) => {
    const url = await storage.existingDatabaseUrl({ evenIfMoved: true });
    const count = await voidOpenRuns(url);
    storage.forgetMove();
    return count;
  });
  terminal.print({ voidedRuns }, `Open runs voided and refunded: ${voidedRuns}.`);
}
