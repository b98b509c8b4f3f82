import { Child, inheritedEnv, ROOT } from '../src/index.js';

export const MEMORY_KIB_MAX = 400 * 1024;

/** Node, with caps that the kernel enforces by ending it. */
export function capped(args, env = {}, cpuSeconds = 20) {
  const script = `ulimit -d ${MEMORY_KIB_MAX} && ulimit -t ${cpuSeconds} && exec "$@"`;
  return new Child('sh', ['-c', script, 'sh', process.execPath, ...args], {
    cwd: ROOT,
    env: { ...inheritedEnv(), ...env },
  });
}
