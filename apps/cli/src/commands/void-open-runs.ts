import { voidOpenRuns } from '@chaosforge/domain/backup';
import { EXIT, type ExitStatus } from '../exit.js';
import { withStorage } from '../serve/with-storage.js';
import type { Terminal } from '../terminal.js';

export async function run({ data }: { data: string }, terminal: Terminal): Promise<ExitStatus> {
  const voidedRuns = await withStorage(data, async (storage) => {
    const url = await storage.existingDatabaseUrl({ evenIfMoved: true });
    const count = await voidOpenRuns(url);
    storage.forgetMove();
    return count;
  });
  terminal.print({ voidedRuns }, `Open runs voided and refunded: ${voidedRuns}.`);
  return EXIT.success;
}
