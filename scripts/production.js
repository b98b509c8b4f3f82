// What a built project needs at run time, as the lock file has it.
import * as fs from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { ROOT } from './run.js';

const BUILT = ['package.json', 'bin', 'dist', '.next', 'next.config.js', 'public', 'src/locales'];
const ONLY_FOR_BUILDING =
  /\.(map|nft\.json|tsbuildinfo)$|\/\.next\/(build|cache|dev|diagnostics|trace.*|types)$/;

export const locked = JSON.parse(fs.readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).packages;

export const isProject = (path) => !path.includes('node_modules/');

/** The lock file's path for the package that the one at `from` gets by this name. */
export function locate(name, from) {
  for (let folder = from; ; folder = posix.dirname(folder)) {
    const path = posix.join(folder, 'node_modules', name);
    if (path in locked) return locked[path].link ? locked[path].resolved : path;
    if (folder === '.') return undefined;
  }
}

/**
 * The paths of a project and of all that it needs. `npm ls --omit=dev` would add each optional peer
 * that the development tools happen to provide, such as TypeScript and Playwright.
 */
export function closureOf(project) {
  const paths = new Set([project]);
  for (const path of paths) {
    const { dependencies, optionalDependencies, peerDependencies = {} } = locked[path];
    const peers = Object.keys(peerDependencies).filter(
      (name) => !locked[path].peerDependenciesMeta?.[name]?.optional,
    );
    for (const name of [...Object.keys({ ...dependencies, ...optionalDependencies }), ...peers]) {
      const needed = locate(name, path);
      // An optional package may be that of another platform.
      if (needed && fs.existsSync(join(ROOT, needed))) paths.add(needed);
    }
  }
  return [...paths];
}

/** Copies what a project's build has made, and none of its source. */
export function copyProject(project, target, { withTypes = false } = {}) {
  for (const name of BUILT) {
    const source = join(ROOT, project, name);
    if (!fs.existsSync(source)) continue;
    fs.mkdirSync(dirname(join(target, name)), { recursive: true });
    fs.cpSync(source, join(target, name), {
      recursive: true,
      verbatimSymlinks: true,
      filter: (path) => !ONLY_FOR_BUILDING.test(path) && (withTypes || !path.endsWith('.d.ts')),
    });
  }
}
