import * as fs from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { DIST, writeEntries } from './entries.js';
import { closureOf, copyProject, isProject, locate, locked } from './production.js';
import { ROOT, say } from './run.js';

/**
 * Lays the built projects out under dist/node_modules, where they find each other by name. npm's
 * own bundling would take every dependency along, with this platform's binaries.
 */
export function pack() {
  checkDependencies();
  writeEntries();
  for (const project of projects()) {
    copyProject(project, join(DIST, 'node_modules', locked[project].name), {
      withTypes: project.startsWith('libs/'),
    });
  }
}

/**
 * npm reads a package's dependencies before it runs any script, so the root has to list those of
 * the projects. The versions are exact, as a built site runs only on the Next that built it.
 */
function checkDependencies() {
  const needed = projects().flatMap((project) =>
    Object.keys(locked[project].dependencies ?? {})
      .map((name) => [name, locate(name, project)])
      .filter(([, path]) => !isProject(path))
      .map(([name, path]) => [name, locked[path].version]),
  );
  const wanted = Object.fromEntries(needed.sort());
  const { dependencies } = JSON.parse(fs.readFileSync(join(ROOT, 'package.json'), 'utf8'));
  if (isDeepStrictEqual(dependencies, wanted)) return;
  say('The root package.json must list what the projects need. Run:');
  say(`npm pkg set --json 'dependencies=${JSON.stringify(wanted)}' && npm install`);
  process.exit(1);
}

function projects() {
  return closureOf('apps/cli').filter(isProject);
}
