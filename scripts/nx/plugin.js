// Gives each app and library its tag and its targets, which nx.json defines. The project graph
// comes from the manifests alone, so what only the tests use is found here and makes no cycle.
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';

const SITE = 'apps/web';
const SHARED_FOLDER = /['"`/](docs|releases)[/'"`]/g;
const PACKAGE = /@chaosforge\/([\w-]+)/g;
/** A path into a project, or its `test-support` entry, can reach its tests' files too. */
const PATH_TO_PROJECT = /(?:\.\.|apps|libs|@chaosforge(?=\/[\w-]+\/test-support))\/([\w-]+)\//g;

export const createNodes = [
  '{apps,libs}/*/package.json',
  (manifests, _options, { workspaceRoot }) =>
    manifests.map((manifest) => {
      const root = dirname(manifest);
      const tests = textIn(join(workspaceRoot, root, 'test'));
      const testing = testTargets(root, manifests.map(dirname), tests);
      const targets = { build: {}, typecheck: {}, lint: {}, ...testing };
      return [manifest, { projects: { [root]: { tags: [`scope:${basename(root)}`], targets } } }];
    }),
];

/** Whatever the tests name is an input. The projects among it are built first, but for the site. */
function testTargets(root, roots, tests) {
  const named = (pattern) => [...new Set([...tests.matchAll(pattern)].map(([, name]) => name))];
  const projectsIn = (names) => roots.filter((other) => names.includes(basename(other)));
  const read = projectsIn([basename(root), ...named(PATH_TO_PROJECT)]);
  const used = [...new Set([...read, ...projectsIn(named(PACKAGE))])];
  const dependsOn = [
    '^build',
    { target: 'build', projects: used.filter((other) => other !== SITE) },
  ];
  const inputs = [
    { input: 'checks', projects: read },
    { input: 'source', projects: used },
    { input: 'source', projects: used, dependencies: true },
    ...named(SHARED_FOLDER).map((folder) => `{workspaceRoot}/${folder}/**/*`),
  ];
  return { 'build-for-test': { dependsOn }, test: { inputs } };
}

function textIn(folder) {
  const files = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true }) : [];
  return files
    .filter((file) => /\.[cm]?[jt]sx?$/.test(file))
    .sort()
    .map((file) => fs.readFileSync(join(folder, file), 'utf8'))
    .join('\n');
}
