import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder } from '../src/index.js';
import { ROOT } from '../src/program.js';

function write(file, content) {
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
}

const lockOf = (version) => ({
  lockfileVersion: 3,
  packages: {
    'node_modules/library': { version },
    'node_modules/for-another-platform': { version: '1.0.0', optional: true },
  },
});

/** Each project of the clone below, and those that it depends on. */
const PROJECTS = {
  'libs/engine': [],
  'libs/content': ['engine'],
  'libs/client': [],
  'apps/web': ['engine', 'client'],
  'apps/cli': ['web'],
};

/** A clone with the real scripts and the real Nx. The other tools only note that they were called. */
function aClone() {
  const root = scratchFolder();
  const put = (file, content) => write(join(root, file), content);
  const log = join(scratchFolder(), 'log');
  const putTool = (name, note, then = '') => {
    const script = `#!${process.execPath}
      const fs = require('fs');
      const project = require('path').basename(process.cwd());
      fs.appendFileSync(${JSON.stringify(log)}, ${note} + '\\n');
      ${then}`;
    put(`registry/${name}`, script);
    fs.chmodSync(join(root, 'registry', name), 0o755);
  };

  for (const path of ['scripts', 'package.json', 'nx.json', '.gitignore']) {
    fs.cpSync(join(ROOT, path), join(root, path), { recursive: true });
  }
  for (const [project, needs] of Object.entries(PROJECTS)) {
    const { name, version, nx } = JSON.parse(fs.readFileSync(join(ROOT, project, 'package.json')));
    const dependencies = Object.fromEntries(needs.map((other) => [`@chaosforge/${other}`, '*']));
    put(`${project}/package.json`, { name, version, dependencies, nx: { ...nx, targets: {} } });
    put(`${project}/src/index.ts`, 'first');
  }
  put('package-lock.json', lockOf('1.0.0'));
  put('registry/package.json', { type: 'commonjs' });
  put('registry/packages/@chaosforge/cli/package.json', { type: 'module', exports: './index.js' });
  put(
    'registry/packages/@chaosforge/cli/index.js',
    `export const main = (args) => console.log(args.join(' '));`,
  );
  putTool('packages/.bin/tsc', `'tsc ' + project`);
  putTool(
    'packages/.bin/next',
    `'next build'`,
    `if (!process.env.NEXT_TELEMETRY_DISABLED || fs.existsSync('src/broken')) process.exit(1);
     fs.cpSync('src/index.ts', '.next/page');`,
  );
  putTool(
    'packages/.bin/npm',
    `'jest ' + process.argv.at(-1)`,
    `fs.writeFileSync(process.env.SKIP_LIST, '  needs Chromium\\n');`,
  );
  putTool(
    'npm-cli.js',
    `'npm ' + process.argv[2]`,
    `fs.cpSync('registry/packages', 'node_modules', { recursive: true });
     if (process.argv[2] === 'ci') fs.symlinkSync(${JSON.stringify(join(ROOT, 'node_modules/nx'))}, 'node_modules/nx');
     const lock = JSON.parse(fs.readFileSync('package-lock.json'));
     delete lock.packages['node_modules/for-another-platform'];
     fs.writeFileSync('node_modules/.package-lock.json', JSON.stringify(lock));`,
  );

  const env = { PATH: dirname(process.execPath), npm_execpath: join(root, 'registry/npm-cli.js') };
  const task = (...args) => {
    write(log, '');
    const options = { cwd: root, encoding: 'utf8', env };
    const result = spawnSync(process.execPath, ['scripts/task.js', ...args], options);
    const { status, stdout, stderr } = result;
    return { status, stdout, stderr, ran: fs.readFileSync(log, 'utf8').match(/.+/g)?.sort() ?? [] };
  };
  return { root, env, put, task };
}

describe('npm start', () => {
  const EVERYTHING = ['next build', 'tsc cli', 'tsc client', 'tsc engine'];
  let clone, first;

  beforeAll(() => {
    clone = aClone();
    first = clone.task('start', '--port', '8080');
  });

  it('installs and builds a fresh clone, then serves with the arguments given', () => {
    expect(first).toMatchObject({
      status: 0,
      stdout: 'serve --port 8080\n',
      ran: [...EVERYTHING, 'npm ci'].sort(),
    });
  });

  it.each([
    ['a test', 'apps/web/test/page.test.ts', 'new', []],
    ['a page', 'apps/web/src/index.ts', 'second', ['next build']],
    ['a library', 'libs/engine/src/index.ts', 'second', ['next build', 'tsc engine']],
    ['the schema', 'apps/api/schema.graphql', 'new', ['next build', 'tsc client']],
    ['the lock file', 'package-lock.json', lockOf('2.0.0'), [...EVERYTHING, 'npm install'].sort()],
  ])('redoes only what is stale after a change to %s', (_, file, content, ran) => {
    clone.put(file, content);

    expect(clone.task('start')).toMatchObject({ status: 0, ran });
  });

  it('does not serve after a failed build, and brings the last good one back', () => {
    clone.put('apps/web/src/broken', '');
    clone.put('apps/web/.next/page', 'half built');
    expect(clone.task('start')).toMatchObject({ status: 1, stdout: '' });

    fs.rmSync(join(clone.root, 'apps/web/src/broken'));

    expect(clone.task('start')).toMatchObject({ status: 0, ran: [] });
    const [built, source] = ['.next/page', 'src/index.ts'].map((file) =>
      fs.readFileSync(join(clone.root, 'apps/web', file), 'utf8'),
    );
    expect(built).toBe(source);
  });
});

describe('npm test -- libs/engine', () => {
  const JEST = 'jest libs/engine/test/';
  const test = () => clone.task('test', 'libs/engine');
  let clone, first;

  beforeAll(() => {
    clone = aClone();
    clone.put(
      'libs/engine/test/battle.test.ts',
      `import '@chaosforge/content/test-support'; read('docs/api.md');`,
    );
    first = test();
  });

  it('builds what the tests import, and no site', () => {
    expect(first).toMatchObject({ status: 0, ran: [JEST, 'npm ci', 'tsc content', 'tsc engine'] });
  });

  it('keeps its result when the site changes, and still ends with what was skipped', () => {
    clone.put('apps/web/src/index.ts', 'second');

    expect(test()).toMatchObject({
      status: 0,
      ran: [],
      stderr: expect.stringMatching(/Skipped:\n {2}needs Chromium\n+$/),
    });
  });

  it.each([
    [
      'a project that only the tests import',
      () => clone.put('libs/content/src/index.ts', 'second'),
    ],
    ["that project's test support", () => clone.put('libs/content/test/support/index.ts', 'new')],
    ['a page of the docs', () => clone.put('docs/api.md', 'new')],
    ['a setting', () => (clone.env.CI = 'true')],
  ])('runs again after a change to %s', (_, change) => {
    change();

    expect(test().ran).toContain(JEST);
  });
});

describe('a suite that needs a missing program', () => {
  function runSuite(env) {
    const suite = join(scratchFolder(), 'needy.test.js');
    write(suite, `describe.skip('needy (needs Chromium)', () => { it('runs', () => {}); });`);
    const reporters = [join(ROOT, 'scripts/jest/skip-reporter.js')];
    const config = JSON.stringify({ rootDir: dirname(suite), reporters, transform: {} });
    const jest = join(ROOT, 'node_modules/jest/bin/jest.js');
    return spawnSync(process.execPath, [jest, '--config', config], { encoding: 'utf8', env });
  }

  it.each([
    [{}, 0],
    [{ CI: 'true' }, 1],
  ])('is named, and with %j the run ends with %i', (env, status) => {
    expect(runSuite(env)).toMatchObject({
      status,
      stderr: expect.stringContaining('Skipped:\n  needy.test.js: needy (needs Chromium)\n'),
    });
  });
});
