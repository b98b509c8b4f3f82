import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DataFolder } from './data-folder.js';
import { startDatabase, type EmbeddedDatabase, type Engine } from './database.js';

/** A database in a temporary folder, which `stop()` removes. */
export async function startScratchDatabase(engine?: Engine): Promise<EmbeddedDatabase> {
  const folder = DataFolder.open(await mkdtemp(join(tmpdir(), 'chaosforge-db-')));
  const database = await startDatabase(folder, { engine, disposable: true });
  const stop = async (): Promise<void> => {
    await database.stop();
    await rm(folder.path, { recursive: true });
  };
  return { ...database, stop };
}
