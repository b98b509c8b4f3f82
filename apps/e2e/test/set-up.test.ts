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
  packages: {
    'node_modules/library': { version },
    'node_modules/for-another-platform': { version: '1.0.0', optional: true },
  },
});

/** A clone with the real scripts. npm, the compiler and Next only say that they were called. */
function aClone() {
  const root = scratchFolder();
  const put = (file, content) => write(join(root, file), content);
  const tool = (name, then = '') =>
    `const fs = require('fs'); console.log('ran: ${name}', process.argv[2]); ${then}`;

  fs.cpSync(join(ROOT, 'scripts'), join(root, 'scripts'), { recursive: true });
  fs.cpSync(join(ROOT, 'package.json'), join(root, 'package.json'));
  put('package-lock.json', lockOf('1.0.0'));
  put('tsconfig.base.json', {});
  put('apps/web/package.json', { dependencies: { '@chaosforge/engine': '*' } });
  put('apps/web/src/page.tsx', 'first');
  put('registry/package.json', { type: 'commonjs' });
  put('registry/packages/@chaosforge/engine/src/index.ts', 'first');
  put('registry/packages/@chaosforge/cli/package.json', { type: 'module', exports: './index.js' });
  put(
    'registry/packages/@chaosforge/cli/index.js',
    `export const main = (args) => console.log(args.join(' '));`,
  );
  put('registry/packages/typescript/bin/tsc', '');
  put(
    'registry/packages/next/dist/bin/next',
    tool(
      'next',
      `if (!process.env.NEXT_TELEMETRY_DISABLED || fs.existsSync('src/broken')) process.exit(1);
       fs.mkdirSync('.next', { recursive: true });`,
    ),
  );
  put(
    'registry/npm-cli.js',
    tool(
      'npm',
      `fs.cpSync('registry/packages', 'node_modules', { recursive: true });
       const lock = JSON.parse(fs.readFileSync('package-lock.json'));
       delete lock.packages['node_modules/for-another-platform'];
       fs.writeFileSync('node_modules/.package-lock.json', JSON.stringify(lock));`,
    ),
  );

  const start = (...args) => {
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      ['scripts/task.js', 'start', ...args],
      { cwd: root, encoding: 'utf8', env: { npm_execpath: join(root, 'registry/npm-cli.js') } },
    );
    return { status, stdout, ran: stderr.match(/(?<=^ran: ).*/gm) ?? [] };
  };
  return { root, put, start };
}

it('installs and builds a fresh clone, then serves with the arguments given', () => {
  expect(aClone().start('--port', '8080')).toEqual({
    status: 0,
    stdout: 'serve --port 8080\n',
    ran: ['npm ci', 'next build'],
  });
});

it.each([
  ['nothing', 'README.md', 'new', []],
  ['a file is saved unchanged', 'apps/web/src/page.tsx', 'first', []],
  ['a test changes', 'apps/web/test/page.test.ts', 'new', []],
  ['a page changes', 'apps/web/src/page.tsx', 'second', ['next build']],
  ['a library changes', 'node_modules/@chaosforge/engine/src/index.ts', 'second', ['next build']],
  ['the lock file changes', 'package-lock.json', lockOf('2.0.0'), ['npm install', 'next build']],
])('redoes only what is stale after %s', (_, file, content, ran) => {
  const clone = aClone();
  clone.start();

  clone.put(file, content);

  expect(clone.start()).toMatchObject({ status: 0, ran });
});

it('does not serve after a failed build, nor take it for a finished one', () => {
  const clone = aClone();
  clone.start();
  clone.put('apps/web/src/broken', '');
  expect(clone.start()).toMatchObject({ status: 1, stdout: '' });

  fs.rmSync(join(clone.root, 'apps/web/src/broken'));

  expect(clone.start()).toMatchObject({ status: 0, ran: ['next build'] });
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
