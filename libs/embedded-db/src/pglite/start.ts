import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { DataFolderError } from '../errors.js';
import type { Server } from '../server.js';

export interface ThreadData {
  readonly cluster: string;
  readonly password: string;
  readonly disposable: boolean;
}

/** By way of the package's root, so that tests of the source find the built thread too. */
const THREAD = new URL('../../dist/pglite/thread.js', import.meta.url);

/** PGlite blocks the event loop while it works, so it runs in a thread of its own. */
export async function startPglite(
  cluster: string,
  password: string,
  disposable: boolean,
): Promise<Server> {
  const workerData: ThreadData = { cluster, password, disposable };
  const thread = new Worker(THREAD, { workerData, execArgv: [] });
  const ended = new Promise<void>((resolve) => thread.once('exit', () => resolve()));
  const failure = new Promise<Error>((resolve) => {
    thread.on('error', (cause) => resolve(new Error(`PGlite stopped: ${cause.message}`)));
  });
  try {
    const [port] = (await once(thread, 'message')) as [number];
    const stop = (): Promise<void> => {
      thread.postMessage('stop');
      return ended;
    };
    return { port, failure, stop };
  } catch (error) {
    throw new DataFolderError(
      `PGlite could not open ${cluster}, which may be damaged (${(error as Error).message})`,
    );
  }
}
