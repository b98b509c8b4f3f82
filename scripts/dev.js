// The whole system, following every save. Next reloads the site, the compiler watches the rest, and
// the API and the worker start again after each compilation that succeeds.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { freePort } from '@chaosforge/embedded-db';
import { ROOT, say } from './run.js';

const HOST = '127.0.0.1';
const { values } = parseArgs({
  args: process.argv.slice(3),
  options: { port: { type: 'string', default: '3000' }, data: { type: 'string' } },
});
const apiPort = String(await freePort());
const data = values.data === undefined ? [] : ['--data', values.data];
Object.assign(process.env, {
  CHAOSFORGE_API_URL: `http://${HOST}:${apiPort}`,
  CHAOSFORGE_PUBLIC_URL: `http://${HOST}:${values.port}`,
  CHAOSFORGE_TRUSTED_PROXIES: HOST,
});

const children = new Set();
let stopping = false;

function start(script, args = [], stdio = 'inherit') {
  if (stopping) return undefined;
  const child = spawn(process.execPath, [join(ROOT, script), ...args], { cwd: ROOT, stdio });
  children.add(child);
  return child.on('exit', () => children.delete(child));
}

function stopAll(status) {
  if (!stopping) process.exitCode = status;
  stopping = true;
  for (const child of children) child.kill();
}

let server;
async function restartServer() {
  // A server that is already stopping is followed by one that loads the newest code.
  if (children.has(server) && server.killed) return;
  if (server?.kill()) await once(server, 'exit');
  server = start('bin/chaosforge.js', [
    'serve',
    '--no-site',
    `--host=${HOST}`,
    `--port=${apiPort}`,
    ...data,
  ]);
}

const site = start('node_modules/next/dist/bin/next', [
  'dev',
  'apps/web',
  `--hostname=${HOST}`,
  `--port=${values.port}`,
]);
const compiler = start(
  'node_modules/typescript/bin/tsc',
  ['--build', '--watch', '--preserveWatchOutput', '--locale', 'en'],
  ['ignore', 'pipe', 'inherit'],
);
createInterface(compiler.stdout).on('line', (line) => {
  if (line) say(line);
  if (line.includes('Found 0 errors')) void restartServer();
});
for (const folder of ['apps/api', 'libs/client/src/operations']) {
  watch(join(ROOT, folder), { persistent: false }, (_, file) => {
    if (file?.endsWith('.graphql')) start('libs/client/scripts/generate.js');
  });
}

for (const child of [site, compiler]) child.on('exit', (status) => stopAll(status ?? 0));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stopAll(0));
