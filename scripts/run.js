import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

process.env.NEXT_TELEMETRY_DISABLED = '1';

export function say(text) {
  process.stderr.write(`${text}\n`);
}

/**
 * Runs a program to its end, and ends this one too if it fails. Its output goes to standard error,
 * which leaves standard output to the command that is being set up.
 */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: [0, 2, 2], ...options });
  if (error) say(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs an installed package's script, named by its path under node_modules. */
export function runTool(script, args, options) {
  run(process.execPath, [join(ROOT, 'node_modules', script), ...args], options);
}

/** Runs the npm that is running us, if there is one. */
export function runNpm(args, options) {
  const script = process.env.npm_execpath;
  if (script?.endsWith('npm-cli.js')) run(process.execPath, [script, ...args], options);
  else run('npm', args, options);
}
