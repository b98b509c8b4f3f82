// The site in Next's development server, which reloads on every save, in front of the built API.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { main } from '@chaosforge/cli';
import { freePort } from '@chaosforge/embedded-db';
import { ROOT } from './run.js';

const HOST = '127.0.0.1';
const { values } = parseArgs({
  args: process.argv.slice(3),
  options: { port: { type: 'string', default: '3000' }, data: { type: 'string' } },
});
const apiPort = String(await freePort());

const next = join(ROOT, 'node_modules/next/dist/bin/next');
const site = spawn(process.execPath, [next, 'dev', '--hostname', HOST, '--port', values.port], {
  cwd: join(ROOT, 'apps/web'),
  env: { ...process.env, CHAOSFORGE_API_URL: `http://${HOST}:${apiPort}` },
  stdio: 'inherit',
});
// Whichever ends first takes the other with it.
site.on('exit', () => process.kill(process.pid, 'SIGTERM'));
process.on('exit', () => site.kill());

process.env.CHAOSFORGE_PUBLIC_URL = `http://${HOST}:${values.port}`;
process.env.CHAOSFORGE_TRUSTED_PROXIES = HOST;
const data = values.data === undefined ? [] : ['--data', values.data];
await main(['serve', '--no-site', '--host', HOST, '--port', apiPort, ...data]);
