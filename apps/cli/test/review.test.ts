import { join } from 'node:path';
import { playPractice, playRace } from '@chaosforge/bots';
import { raceRecordOf, simulate } from '@chaosforge/replay';
import { aFile, chaosforge, folder } from './run.js';

const player = (turn) => ({
  name: 'scripted',
  draft: () => ({ squad: ['knight', 'ochler', 'mage'] }),
  turn,
});
const idle = player(({ phase }) => [
  phase === 'shop' ? { type: 'fight' } : { type: 'bless', choice: 0 },
]);
const quitter = player(() => [{ type: 'retreat' }]);
const lost = playPractice({ chapter: 1, policy: idle, seed: 'lost-0' });

const review = (content, ...args) => chaosforge('review', aFile('run', content), ...args);

it('gives each floor’s margins, and moves that win in place of the fatal fight', async () => {
  const { status, lines } = await review(lost, '--json');

  const [{ floors, rescue }] = lines;
  const actions = lost.actions.toSpliced(rescue.actionIndex, 0, ...rescue.actions);
  expect(status).toBe(0);
  expect(floors[0]).toMatchObject({
    floor: 1,
    margin: expect.any(Number),
    bestMargin: expect.any(Number),
  });
  expect(rescue.actionIndex).toBe(lost.actions.length - 1);
  expect(rescue.winRate).toBeGreaterThanOrEqual(0.7);
  expect(simulate(lost, actions).state.floorsWon).toBe(floors.length);
});

it('prints a table, and the rescue in words', async () => {
  const { stdout } = await review(lost);

  expect(stdout).toMatch(/^floor +fight +margin +best +next boss/m);
  expect(stdout).toMatch(/was \d+% short[^]*Rescue: .*buy .+ for .+ That wins \d+ times in 10/);
});

it('has nothing to say of a run with no fight', async () => {
  const run = playPractice({ chapter: 1, policy: quitter, seed: 'review' });

  expect((await review(run, '--json')).lines).toMatchObject([{ floors: [], rescue: null }]);
  expect((await review(run)).stdout).toContain('before its first fight');
});

it('reviews each racer of a record, past a lost floor and with no rescue', async () => {
  const { racers } = playRace({ chapter: 1, floors: 5, seed: 'review', policies: [idle, idle] });
  const { ticket, commonSecret } = racers[0].replay;
  const record = raceRecordOf({
    ...{ raceId: ticket.raceId, terms: { ...ticket, shopSeconds: 60 }, commonSecret },
    racers: racers.map(({ replay }) => ({ ...replay, fate: 'RACING', houseBot: true })),
  });

  const { lines } = await review(record, '--json');

  expect(lines).toMatchObject([
    { runId: 'run-0', rescue: null },
    { runId: 'run-1', rescue: null },
  ]);
  expect(lines[0].floors.slice(3)).toMatchObject([{ won: false }, { floor: 5, won: false }]);
});

it.each([
  ['an empty file', 2, ''],
  ['a cut-off file', 2, JSON.stringify(lost).slice(0, 200)],
  ['a web page', 2, '<!doctype html>'],
  ['a newer ruleset', 2, { ...lost, ticket: { ...lost.ticket, ruleset: 99 } }],
  ['a false result', 1, { ...lost, result: { ...lost.result, score: 999_999 } }],
  ['an illegal action', 1, { ...lost, actions: [{ type: 'sell', item: 9999 }] }],
])('refuses %s in the words of verify', async (_, status, content) => {
  const [{ reason }] = (await chaosforge('verify', aFile('run', content), '--json')).lines;

  expect(await review(content, '--json')).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringContaining(reason),
  });
});

it('names a file that is not there', async () => {
  expect(await chaosforge('review', join(folder, 'missing'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no such file'),
  });
});
