import { chmodSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { syncPath } from './disk.js';

export const HOST = '127.0.0.1';
export const USER = 'postgres';

/** A closed pool's connections take a moment to end, and would report it if they were cut. */
export const DISCONNECT_MS_MAX = 1_000;

/** What each engine gives: something on a loopback port that speaks PostgreSQL's protocol. */
export interface Server {
  readonly port: number;
  /** Resolves with the cause if the server ends before `stop()` is called, and otherwise never. */
  readonly failure: Promise<Error>;
  stop(): Promise<void>;
}

/** Makes an engine's files once, aside, so that a crash never leaves half of a database in place. */
export async function ensureCluster(
  path: string,
  initialise: (draft: string) => Promise<void>,
): Promise<void> {
  if (!existsSync(path)) {
    const draft = `${path}.new`;
    rmSync(draft, { recursive: true, force: true, maxRetries: 10 });
    mkdirSync(draft, { mode: 0o700 });
    await initialise(draft);
    renameSync(draft, path);
    syncPath(dirname(path));
  }
  chmodSync(path, 0o700);
}
