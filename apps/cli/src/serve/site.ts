import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Failure } from '../exit.js';

/** The little of Next.js that is used here. Its own types would bring React's and the DOM's. */
type Next = (options: object) => {
  prepare(): Promise<void>;
  getRequestHandler(): RequestListener;
  close(): Promise<void>;
};

export interface Site {
  readonly handle: RequestListener;
  close(): Promise<void>;
}

/** The folder of the site, once it is known to hold a production build. */
export function findSite(): string {
  const folder = dirname(createRequire(import.meta.url).resolve('@chaosforge/web/package.json'));
  if (!existsSync(join(folder, '.next/BUILD_ID'))) {
    throw new Failure('The site has not been built yet: run "npm run build".');
  }
  return folder;
}

export async function loadSite(folder: string): Promise<Site> {
  Object.assign(process.env, { NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' });
  const next = createRequire(join(folder, 'package.json'))('next') as Next;
  // Next answers WebSocket upgrades on any server that it can find, and those are the API's.
  const app = next({ dev: false, dir: folder, httpServer: createServer() });
  await withoutConsoleLog(() => app.prepare());
  return { handle: app.getRequestHandler(), close: () => app.close() };
}

/** Next reports its progress on standard output, which is for results. Its warnings still show. */
async function withoutConsoleLog(work: () => Promise<void>): Promise<void> {
  const { log } = console;
  console.log = () => undefined;
  try {
    await work();
  } finally {
    console.log = log;
  }
}
