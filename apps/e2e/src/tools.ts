import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describeNeeding } from '@chaosforge/embedded-db/testing';
import { Child, ROOT, scratchFolder } from './program.js';

/** Where `.ci/tools` puts programs. */
const OWN_FOLDERS = ['.tools/conda/bin', '.tools/debian/usr/bin'].map((path) => join(ROOT, path));

function findTool(name: string): string | undefined {
  // Debian puts servers in a folder that only root has on its path.
  const folders = [...OWN_FOLDERS, ...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

export function toolPath(name: string): string {
  const path = findTool(name);
  if (!path) throw new Error(`${name} is missing: run ".ci/tools ${name}".`);
  return path;
}

/** `describe`, or a skip that names the programs that are missing. */
export function describeWith(...names: string[]): ReturnType<typeof describeNeeding> {
  const missing = names.filter((name) => !findTool(name));
  return describeNeeding(missing.join(', '), missing.length === 0);
}

/** In a home of its own, so that it can find neither the developer's cluster nor their Docker. */
export function startTool(name: string, args: readonly string[]): Child {
  const home = scratchFolder();
  return new Child(toolPath(name), args, {
    cwd: home,
    env: {
      HOME: home,
      KUBECONFIG: join(home, 'no-kubeconfig'),
      DOCKER_CONFIG: home,
      DOCKER_HOST: `unix://${join(home, 'no-engine')}`,
    },
  });
}
