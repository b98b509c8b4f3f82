import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chaosforge, scratchFolder } from '../src/index.js';

// The simulator's threads load built files, so these run the built command.
const balance = (...args) => chaosforge(['balance', ...args]);

function economyFile(economy) {
  const file = join(scratchFolder(), 'economy.json');
  writeFileSync(file, typeof economy === 'string' ? economy : JSON.stringify(economy));
  return file;
}

it('gives the same report on any number of threads', async () => {
  const args = ['--json', '--seeds', '45', '--first-seed', '500'];
  const [one, three] = await Promise.all(
    ['1', '3'].map((threads) => balance(...args, '--threads', threads)),
  );

  expect(three.stdout).toBe(one.stdout);
  expect(one.stderr).toContain('100%');
  const [{ clearRate, survivalByFloor }] = one.lines;
  expect(survivalByFloor).toHaveLength(10);
  expect(survivalByFloor).toEqual(survivalByFloor.toSorted((a, b) => b - a));
  expect(survivalByFloor[9]).toBe(clearRate);
  expect(clearRate).toBeGreaterThan(0);
});

it('exits with 1 under --gate, and names the gates that fail', async () => {
  // One run clears in 0% or 100% of its seeds, and neither will do.
  const [gated, ungated] = await Promise.all([
    balance('--seeds', '1', '--gate'),
    balance('--seeds', '1'),
  ]);

  expect(gated).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Gates that fail: Chapter I, Curve/),
  });
  expect(ungated).toMatchObject({ status: 0, stdout: expect.stringContaining('Chapter I: fails') });
});

it('plays by the ruleset that it is told, on its threads too', async () => {
  const args = ['--json', '--ruleset', '1'];
  const [
    {
      lines: [report],
    },
    { lines: runs },
  ] = await Promise.all([
    balance(...args, '--seeds', '8'),
    chaosforge(['bot', ...args, '--seed', '1', '--runs', '8']),
  ]);
  const merits = runs.filter(({ result }) => result.cleared).map(({ result }) => result.meritXp);

  expect(report).toMatchObject({
    ruleset: 1,
    meanMeritOfClears: merits.reduce((sum, merit) => sum + merit) / merits.length,
  });
});

it('writes a page with charts that needs no other file', async () => {
  const file = join(scratchFolder(), 'report.html');
  await balance('--seeds', '5', '--html', file);
  const html = readFileSync(file, 'utf8');

  for (const chart of [
    'Survival by floor',
    'Reserve against its band',
    'Spread of scores',
    'time to kill',
    'pick rate',
  ]) {
    expect(html).toContain(chart);
  }
  expect(html).not.toMatch(/NaN|undefined|<script|<link|src=/);
});

it("plays the hub's own economy", async () => {
  const { lines } = await balance('--profile', 'hub', '--seeds', '1', '--days', '1', '--json');

  expect(lines).toMatchObject([{ profile: 'hub', days: 1, stagesCleared: 1, bottlenecks: [] }]);
  expect(lines[0].campaign[0].trials).toBeGreaterThan(0);
});

it('analyses an economy from a file', async () => {
  const file = economyFile({ income: [5, 5], stages: [{ name: 'knight', cost: 10, by: 1 }] });

  expect(await balance('--profile', 'hub', '--economy', file, '--gate', '--json')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No bottleneck'),
    lines: [{ bottlenecks: [{ stage: 'knight', by: 1, reachedIn: 2 }] }],
  });
});

it.each([
  [() => ['--profile', 'raid'], /no profile "raid".*trial, hub/],
  [() => ['--profile', 'hub', '--html', 'hub.html'], /--html is for the trial profile/],
  [() => ['--economy', economyFile('{"income": [')], /is not JSON/],
  [
    () => ['--economy', economyFile({ income: [1], stages: [{ name: 'a', by: 1 }] })],
    /stages\[0\]\.cost/,
  ],
  [() => ['--chapter', '11'], /--chapter must be from 1 to 10/],
  [() => ['--seeds', '0'], /--seeds/],
])('refuses unusable input %#, and names the cause', async (args, cause) => {
  expect(await balance(...args())).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});
