import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { playPractice } from '@chaosforge/bots';
import { chaosforge, folder } from './run.js';

it('plays chapter 1 with the standard policy unless told otherwise', async () => {
  const { result } = playPractice({ chapter: 1, policy: 'standard', seed: '오클' });

  expect(await chaosforge('bot', '--seed', '오클', '--json')).toMatchObject({
    status: 0,
    stderr: '',
    lines: [{ seed: '오클', result }],
  });
});

it.each([
  ['9', ['9', '10', '11']],
  ['ember', ['ember', 'ember-2', 'ember-3']],
])('counts on from seed %s, and any printed seed gives its run again', async (first, seeds) => {
  const args = ['bot', '--json', '--policy', 'random'];
  const { lines } = await chaosforge(...args, '--runs', '3', '--seed', first);

  expect(lines.map(({ seed }) => seed)).toEqual(seeds);
  expect((await chaosforge(...args, '--seed', seeds[2])).lines).toEqual([lines[2]]);
});

const resultsOf = async (...args) =>
  (await chaosforge('bot', '--json', ...args)).lines.map(({ result }) => result);

it('plays a seed by ruleset 1 as release 1 did', async () => {
  const file = '../../../releases/1/replays/practice-2-sample-9.cfreplay';
  const { result } = JSON.parse(String(gunzipSync(readFileSync(new URL(file, import.meta.url)))));
  const args = ['--chapter', '2', '--seed', 'sample-9'];

  expect(await resultsOf(...args, '--ruleset', '1')).toEqual([result]);
  expect(await resultsOf(...args)).not.toEqual([result]);
});

it.each([
  ['K7QM2X', ' ｋ７qm\u200b2x '],
  ['9', '９ '],
])('takes %j and %j for one seed, except by ruleset 1', async (plain, typed) => {
  const play = (seed, ...args) => resultsOf('--runs', '2', '--seed', seed, ...args);

  expect(await play(typed)).toEqual(await play(plain));
  expect(await play(typed, '--ruleset', '1')).not.toEqual(await play(plain, '--ruleset', '1'));
});

it.each([
  [['bot', '--seed', ' \u200b'], /--seed has nothing but spaces/],
  [['bot', '--ruleset', '99'], /There is no ruleset 99/],
  [['balance', '--ruleset', '99'], /There is no ruleset 99/],
])('refuses %j, and names the cause', async (args, cause) => {
  expect(await chaosforge(...args)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(cause),
  });
});

it('saves a replay that verifies', async () => {
  const file = join(folder, 'one.cfreplay');
  const bot = await chaosforge('bot', '--seed', '1', '--chapter', '4', '--out', file, '--json');

  expect(JSON.parse(readFileSync(file, 'utf8')).ticket.chapter).toBe(4);
  expect(await chaosforge('verify', file, '--json')).toMatchObject({
    status: 0,
    lines: [{ valid: true, result: bot.lines[0].result }],
  });
});

it('numbers the replays of several runs, and gzips by the name', async () => {
  const out = join(folder, 'v1.run.cfreplay.gz');
  const { lines } = await chaosforge('bot', '--seed', '1', '--runs', '2', '--out', out, '--json');

  const saved = [1, 2].map((n) => readFileSync(join(folder, `v1.run-${n}.cfreplay.gz`)));
  expect(saved.map((bytes) => JSON.parse(String(gunzipSync(bytes))).result)) //
    .toEqual(lines.map(({ result }) => result));
});

it('needs a server to race on', async () => {
  expect((await chaosforge('bot', '--race', 'quick')).stderr).toContain('needs --server');
});

it.each([
  ['such as K7QM-2XWD', ['K7QM']],
  ['--runs is for quick', ['K7QM-2XWD', '--runs', '2']],
  ['--chapter', ['quick', '--chapter', '2']],
])('refuses a race before it signs up: %s', async (cause, args) => {
  const calls = [];
  const server = createServer((request, response) => response.end(String(calls.push(request.url))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;

  const bot = await chaosforge('bot', '--server', url, '--race', ...args);
  server.close();

  expect(bot).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(calls).toEqual([]);
});
