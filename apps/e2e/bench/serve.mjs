import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/** The built product, on a database that goes with it. */
export async function serve() {
  const data = mkdtempSync(join(tmpdir(), 'chaosforge-bench-'));
  const bin = fileURLToPath(new URL('../../cli/bin/chaosforge.js', import.meta.url));
  const server = spawn(
    process.execPath,
    [bin, 'serve', '--port', '0', '--data', data, '--no-demo'],
    {
      env: { PATH: process.env.PATH, CHAOSFORGE_RATE_LIMIT: 'off' },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const ended = once(server, 'exit').then(() => rmSync(data, { recursive: true, force: true }));
  for await (const line of createInterface(server.stdout)) {
    const url = /^Chaosforge is ready at (\S+)/.exec(line)?.[1];
    if (url) return { url, stop: () => server.kill('SIGINT') && ended };
  }
  throw new Error('The server ended before it was ready.');
}
