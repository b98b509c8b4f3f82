import { readFileSync } from 'node:fs';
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
