import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join, relative } from 'node:path';
import { ROOT, runTool, say } from './run.js';

const SITE = join(ROOT, 'apps/web');
const SITE_STAMP = join(SITE, '.next/built-from');
const NOT_SOURCE = /^(\.next|node_modules|dist|test|next-env\.d\.ts|.*\.tsbuildinfo)$/;

/** Builds whatever is missing or older than its source. */
export function build() {
  compile('apps/cli');
  buildSite();
}

/** A project and those that it needs. The compiler keeps its own record of what is up to date. */
export function compile(project) {
  if (!fs.existsSync(join(ROOT, 'apps/cli/dist'))) say('Compiling…');
  runTool('@chaosforge/client/scripts/generate.js', []);
  runTool('typescript/bin/tsc', ['--build', project]);
}

function buildSite() {
  const source = fingerprint(siteInputs());
  if (fs.existsSync(SITE_STAMP) && fs.readFileSync(SITE_STAMP, 'utf8') === source) return;
  say('Building the site…');
  fs.rmSync(SITE_STAMP, { force: true });
  runTool('next/dist/bin/next', ['build'], {
    cwd: SITE,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  fs.writeFileSync(SITE_STAMP, source);
}

function siteInputs() {
  const { dependencies } = JSON.parse(fs.readFileSync(join(SITE, 'package.json'), 'utf8'));
  const libraries = Object.keys(dependencies)
    .filter((name) => name.startsWith('@chaosforge/'))
    .map((name) => fs.realpathSync(join(ROOT, 'node_modules', name)));
  const shared = ['package-lock.json', 'tsconfig.base.json'].map((name) => join(ROOT, name));
  return [...shared, ...[SITE, ...libraries].flatMap(sourceFiles)];
}

/** The files of a project, less its tests and what is made from it. */
function sourceFiles(project) {
  const walk = (path) =>
    fs.statSync(path).isDirectory()
      ? fs.readdirSync(path).flatMap((name) => walk(join(path, name)))
      : [path];
  return fs
    .readdirSync(project)
    .filter((name) => !NOT_SOURCE.test(name))
    .flatMap((name) => walk(join(project, name)));
}

/** By content, since a checkout changes the dates of files that it leaves the same. */
function fingerprint(files) {
  const hash = createHash('sha256');
  for (const file of [...files].sort()) {
    hash.update(`\0${relative(ROOT, file)}\0`).update(fs.readFileSync(file));
  }
  return hash.digest('hex');
}
