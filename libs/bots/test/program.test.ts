import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  loadPolicy,
  playPractice,
  playPracticeAsync,
  playRace,
  playRaceAsync,
} from '../src/index.js';

const folder = mkdtempSync(join(tmpdir(), 'chaosforge bots '));
afterAll(() => rmSync(folder, { recursive: true }));

const RETREAT = '{"type":"retreat"}';

async function play(command, options) {
  const policy = await loadPolicy(`exec:${command}`, options);
  return playPracticeAsync({ chapter: 1, seed: '1', policy });
}

/** A program that prints this text, and keeps what it is sent. */
function reciting(text) {
  const own = mkdtempSync(join(folder, 'run'));
  writeFileSync(join(own, 'says'), text);
  return {
    command: `cd '${own}'; cat says & cat > heard`,
    heard: () =>
      readFileSync(join(own, 'heard'), 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
  };
}
const linesOf = (actions) => actions.map((action) => `${JSON.stringify(action)}\n`).join('');

it('plays the run that the same actions give in process, and is told the result last', async () => {
  const replay = playPractice({ chapter: 1, seed: '1', policy: 'standard' });
  const { command, heard } = reciting(linesOf(replay.actions));

  expect(await play(command)).toEqual(replay);
  expect(heard().map((line) => Object.keys(line).join())).toEqual([
    ...replay.actions.map(() => 'state,legal,refusal'),
    'result',
  ]);
  expect(heard().at(-1)).toEqual({ result: replay.result });
});

it('races as in process, and is told its place', async () => {
  const order = { chapter: 1, floors: 5, seed: 'race' };
  const race = playRace({ ...order, policies: ['random', 'standard'] });
  const { replay, standing } = race.racers[1];
  const { command, heard } = reciting(linesOf(replay.actions));
  const policies = await Promise.all(['random', `exec:${command}`].map((spec) => loadPolicy(spec)));

  expect(await playRaceAsync({ ...order, policies })).toEqual(race);
  expect(heard().at(-1).result).toEqual({
    ...replay.result,
    place: standing.place,
    points: standing.points,
  });
});

it('is asked the same again with each refusal', async () => {
  const wrong = [{ type: 'buy', offer: 99 }, { type: 'dance' }, { type: 'bless', choice: 0 }];
  const { command, heard } = reciting(linesOf([...wrong, { type: 'retreat' }]));

  expect((await play(command)).actions).toEqual([{ type: 'retreat' }]);
  const [first, ...again] = heard();
  expect(first.refusal).toBeNull();
  expect(again.slice(0, -1)).toEqual([
    { ...first, refusal: 'no-such-offer' },
    { ...first, refusal: 'bad-action', detail: 'unknown action type "dance"' },
    { ...first, refusal: 'wrong-phase' },
  ]);
});

it.each([
  [
    'a byte order mark, CRLF and blank lines',
    () => reciting(`\uFEFF\r\n  \r\n${RETREAT}\r\n`).command,
  ],
  ['a byte order mark before the action', () => reciting(`\uFEFF${RETREAT}\n`).command],
  ['a last line without its end', () => `printf '${RETREAT}'`],
  [
    'a bare path with spaces',
    () => {
      const path = join(folder, "it's mine.sh");
      writeFileSync(path, `#!/bin/sh\necho '${RETREAT}'\n`, { mode: 0o755 });
      return path;
    },
  ],
])('may have %s', async (_, command) => {
  expect((await play(command())).actions).toEqual([{ type: 'retreat' }]);
});

it('is heard though it has ended before it is first asked', async () => {
  const make = await loadPolicy(`exec:echo '${RETREAT}'`);
  const late = async (seed) => (await Promise.all([make(seed), sleep(200)]))[0];

  const { actions } = await playPracticeAsync({ chapter: 1, seed: '1', policy: late });
  expect(actions).toEqual([{ type: 'retreat' }]);
});

it.each([
  ['exit 3', /^Seed 1: The program "exit 3" exited with status 3 before line 1 /],
  [`echo '{"type":"reroll"}'; kill -9 $$`, /killed by SIGKILL before line 2 /],
  ['no-such-program 2>/dev/null', /was not found/],
  ['echo; echo Thinking...', /not JSON.* Line 2 of its output: Thinking\.\.\.$/],
  ['echo "[1]"', /not an action.* Line 1 of its output: \[1]$/],
  ['yes | tr -d "\\n"', /over 65536 characters\. Line 1 of its output: y{200}…$/],
  [`yes '{"type":"sell","item":99}'`, /100 illegal actions in a row.*no-such-item\. Line 100 /],
  [`yes '{"type":"row","member":0,"row":"back"}'`, /over 1000 moves on one floor/],
])('is stopped with the line and the cause: %s', async (command, message) => {
  await expect(play(command)).rejects.toMatchObject({
    name: 'PolicyError',
    message: expect.stringMatching(message),
  });
});

it.each(['sleep 600', 'yes ""'])('is stopped when it gives no answer: %s', async (command) => {
  await expect(play(command, { timeoutSeconds: 0.2 })).rejects.toThrow(/timed out.* Flush/);
});

it.each([RETREAT, 'nonsense'])('leaves no grandchild behind after %s', async (line) => {
  const file = join(mkdtempSync(join(folder, 'run')), 'pid');
  await play(
    `(trap '' TERM HUP; exec sleep 600) & echo $! > '${file}'; echo '${line}'; cat >/dev/null`,
  ).catch(() => null);

  const pid = readFileSync(file, 'utf8').trim();
  const isAlive = () =>
    /^[^Z]/.test(String(spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout).trim());
  for (let tries = 0; tries < 200 && isAlive(); tries++) await sleep(50);
  expect([pid, isAlive()]).toEqual([expect.stringMatching(/^\d+$/), false]);
});
