import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { aFile, chaosforge } from './run.js';

const BIN = fileURLToPath(new URL('../bin/chaosforge.js', import.meta.url));

/** Threads run built code. */
const compare = (...args) =>
  spawnSync(process.execPath, [BIN, 'compare', ...args], { encoding: 'utf8' });

const QUITTER = aFile('quitter.mjs', `export default { turn: () => [{ type: 'retreat' }] };`);

it('names the better of a file and a built-in policy, with progress apart from the result', () => {
  const { status, stdout, stderr } = compare(QUITTER, 'standard', '--seeds', '7', '--threads', '2');

  expect(status).toBe(0);
  expect(stdout.split('\n').slice(1)).toEqual([
    'Wins: 0. Losses: 7. Ties: 0.',
    'Seeds lost: 1, 2, 3, 4, 5 and more.',
    'Lead: -100.0% of the seeds, and with 95% confidence from -100.0% to -22.4%.',
    'standard is better.',
    '',
  ]);
  expect(stderr).toMatch(/^(\[[#.]+\] \d+%\n)+$/);
});

it('gives both the same seeds, so that a policy ties with itself', () => {
  const { stdout } = compare('random', 'random', '--seeds', '5', '--threads', '1', '--json');
  const { interval, ...rest } = JSON.parse(stdout);

  expect(rest).toEqual({ wins: 0, losses: 0, ties: 5, noise: true, lostSeeds: [] });
  expect(interval[0]).toBe(-interval[1]);
});

it('names the seed on which a program failed in a race, and gives no result', () => {
  const ran = compare('random', 'exec:exit 3', '--race', '--first-seed', '9', '--threads', '1');

  expect(ran).toMatchObject({ status: 2, stdout: '' });
  expect(ran.stderr).toMatch(/^error: Seed 9: .*status 3/);
});

it.each([
  [['random'], "missing required argument 'b'"],
  [['random', 'lucky'], 'no policy or file "lucky"'],
  [['random', 'expert', '--chapter', '11'], '--chapter must be from 1 to 10'],
  [['random', 'expert', '--floors', '5'], '--floors needs --race'],
  [['random', 'expert', '--race', '--floors', '7'], '5 or 10 floors'],
  [['random', 'expert', '--race', '--ruleset', '1'], 'Ruleset 1 has no races'],
])('refuses %j', async (args, cause) => {
  expect(await chaosforge('compare', ...args)) //
    .toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
