import * as fs from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { ROOT, runNpm, runTarget, say } from './run.js';

const PROJECTS = ['apps', 'libs'].flatMap((group) =>
  fs.readdirSync(join(ROOT, group)).map((name) => `${group}/${name}`),
);

/** Nx tests whole projects. Any other arguments go to Jest, once Nx has built what they need. */
export function runTests(args) {
  const paths = args.map((arg) => relative(ROOT, resolve(arg)).replaceAll(sep, '/'));
  if (paths.every((path) => PROJECTS.includes(path))) return testProjects(paths);

  const patterns = paths.filter((_, at) => !args[at].startsWith('-') && args[at - 1] !== '-t');
  const owners = patterns.map((path) => PROJECTS.find((root) => `${path}/`.startsWith(`${root}/`)));
  runTarget('build-for-test', owners.includes(undefined) ? [] : owners);
  runJest(args);
}

export function runJest(args) {
  runNpm(['run', '--silent', 'jest', '--', ...args], { stdio: 'inherit' });
}

function testProjects(projects) {
  const skipLists = PROJECTS.map((project) => join(ROOT, project, '.skipped'));
  for (const file of skipLists) fs.rmSync(file, { force: true });
  process.on('exit', () => {
    const skipped = skipLists.filter(fs.existsSync).map((file) => fs.readFileSync(file, 'utf8'));
    if (skipped.some(Boolean)) say(`Skipped:\n${skipped.join('')}`);
  });
  runTarget('test', projects);
}
