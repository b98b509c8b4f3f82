import { readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { backUp } from '@chaosforge/domain/backup';
import { Clock } from '@chaosforge/platform';
import { keepRevocations, revokedKeysAt } from '@chaosforge/domain/keys';
import { syncPath } from '@chaosforge/embedded-db';
import { Failure } from '../exit.js';
import { requireWritable } from '../files.js';
import { withStorage } from '../serve/with-storage.js';
import type { Terminal } from '../terminal.js';

/** The names that this command gives, which sort by age. `--keep` touches no other file. */
const DATED = /^chaosforge-\d{8}T\d{6}Z\.cfbackup$/;

interface Options {
  readonly data: string;
  readonly keep?: number;
}

export async function run(
  { data, keep }: Options,
  terminal: Terminal,
  [target = '']: string[],
): Promise<void> {
  const now = new Clock().now();
  const found = statSync(target, { throwIfNoEntry: false });
  const isFolder = found?.isDirectory() ?? false;
  if (found && !isFolder) throw new Failure(`${target} exists, and a backup overwrites nothing.`);
  if (keep !== undefined && !isFolder)
    throw new Failure(`--keep needs a folder, and ${target} is none.`);
  const stamp = now.toISOString().replace(/[-:]|\.\d+/g, '');
  const file = isFolder ? join(target, `chaosforge-${stamp}.cfbackup`) : target;
  requireWritable(file);

  const rowCount = await withStorage(data, async (storage) => {
    const url = await storage.existingDatabaseUrl({ evenIfMoved: true });
    const count = await backUp(url, file, now);
    // An older backup in this folder lacks later revocations, so a restore reads them from here.
    keepRevocations(dirname(file), await revokedKeysAt(url));
    return count;
  });
  // Without this, a power cut could lose the new backup after the old ones have been removed.
  syncPath(dirname(file));

  const dated = keep === undefined ? [] : readdirSync(target).filter((name) => DATED.test(name));
  const removed = dated.sort().reverse().slice(keep);
  for (const name of removed) rmSync(join(target, name));
  terminal.print({ file, rowCount, removed }, [
    `Wrote ${rowCount} rows to ${file}.`,
    ...removed.map((name) => `Removed ${name}.`),
  ]);
}
