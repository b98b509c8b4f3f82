import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runNpm, say } from './run.js';

/** Installs the lock file's packages, unless they are all in place. */
export function install() {
  requireNode();
  if (missingPackages().length === 0) return;
  say('Installing packages…');
  // `npm ci` would empty a node_modules that a running server may be reading.
  const command = existsSync(join(ROOT, 'node_modules')) ? ['install', '--no-save'] : ['ci'];
  const flags = ['--include=dev', '--ignore-scripts', '--prefer-offline', '--loglevel=error'];
  runNpm([...command, ...flags]);
}

/** What the lock file asks for that npm's own record of node_modules lacks. */
function missingPackages() {
  const installed = packagesIn(join(ROOT, 'node_modules/.package-lock.json'));
  return Object.entries(packagesIn(join(ROOT, 'package-lock.json')))
    .filter(([path, wanted]) => {
      if (!path.includes('node_modules/')) return false;
      // Optional packages are those of other platforms.
      return path in installed ? installed[path].version !== wanted.version : !wanted.optional;
    })
    .map(([path]) => path);
}

function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}

function requireNode() {
  const { engines } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const oldest = engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) >= 0) return;
  say(`Chaosforge needs Node ${oldest} or later, and this is ${process.versions.node}.`);
  process.exit(2);
}
