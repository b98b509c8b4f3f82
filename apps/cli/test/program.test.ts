import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { aFile, chaosforge } from './run.js';

const BIN = fileURLToPath(new URL('../bin/chaosforge.js', import.meta.url));

it.each([
  [['dance'], "unknown command 'dance'"],
  [['verify'], "missing required argument 'file'"],
  [['verify', 'a', '--keys', 'b', '--server', 'http://127.0.0.1'], 'cannot be used with'],
  [['verify', 'a', '--server', 'localhost:3000'], 'must be a URL such as'],
  [['serve', '--port', '80a'], 'whole number from 0 to 65535'],
  [['serve', '--port', '65536'], 'whole number from 0 to 65535'],
  [['bot', '--runs', '0'], 'whole number from 1'],
  [['bot', '--chapter', '1.5'], 'whole number from 1'],
  [['bot', '--chapter', '11'], '--chapter must be from 1 to 10'],
  [['bot', '--policy', 'lucky'], 'one of random, standard, expert'],
  [['bot', '--token', 't'], '--token needs --server'],
  [['bot', '--out', 'no/such/folder/run'], 'Cannot write no/such/folder/run: no such file'],
  [['rules', 'constructor'], 'no section "constructor"'],
  [['rules', '--ruleset', '999'], 'no ruleset 999'],
])('refuses %j in one line, with status 2', async (args, cause) => {
  const { status, stdout, stderr } = await chaosforge(...args);

  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toContain(cause);
});

it('lists its commands', async () => {
  const { status, stdout } = await chaosforge('--help');

  expect(status).toBe(0);
  expect(stdout).toMatch(/serve[^]*bot[^]*verify[^]*rules[^]*migrate/);
});

describe('the built command', () => {
  it('verifies standard input without loading any of the server', async () => {
    const hooks = aFile(
      'hooks.mjs',
      `export function resolve(name, context, next) {
        if (/nestjs|typeorm|pglite/.test(name)) throw new Error('loaded ' + name);
        return next(name, context);
      }`,
    );
    const register = aFile(
      'register.mjs',
      `(await import('node:module')).register(${JSON.stringify(hooks)}, import.meta.url);`,
    );
    const run = (...args) =>
      spawnSync(process.execPath, ['--import', register, BIN, ...args], {
        input: '{}',
        encoding: 'utf8',
      });

    expect(run('verify', '-')).toMatchObject({
      status: 2,
      stderr: '',
      stdout: expect.stringContaining('not a Chaosforge replay'),
    });
    expect(run('serve', '--port', '0', '--data', hooks).stderr).toContain('loaded ');
  });

  it('ends quietly when its reader has seen enough', () => {
    const pipeline = `"$0" "$1" bot --policy random --runs 1000000 | head -n 1`;

    expect(spawnSync('sh', ['-c', pipeline, process.execPath, BIN], { encoding: 'utf8' })) //
      .toMatchObject({ stderr: '', stdout: expect.stringMatching(/^Seed \d+: .*\n$/) });
  });
});
