// A seek in the theatre, against simulating one floor of the same run. Neither side draws anything.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { register } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readReplay, simulate } from '@chaosforge/replay';
import { median, report, SMALL } from '../../../scripts/bench/report.js';

register('./typescript-hooks.mjs', import.meta.url);
const { conditionAt, countUntil } = await import('../src/battle/film.ts');
const { meterOf } = await import('../src/battle/meter.ts');
const { filmTimeOf, reelOf, sceneAt } = await import('../src/theatre/reel.ts');

const COMMAND = fileURLToPath(new URL('../../cli/bin/chaosforge.js', import.meta.url));
const CHAPTERS = SMALL ? [1] : [1, 5, 10];
const RUNS = SMALL ? 2 : 5;
const ROUNDS = SMALL ? 5 : 15;

/** All that the page looks up for a moment: the run's state, every fighter's, and the meter. */
function seek(reel, time) {
  const scene = sceneAt(reel, time);
  const battle = reel.battles.findLast(({ at }) => at <= time);
  if (!battle) return [scene.state];
  const { film } = battle;
  const tick = filmTimeOf(battle, time);
  return [
    scene.state,
    film.fighters.map((fighter) => conditionAt(fighter, tick)),
    meterOf(film, 'dealt', 'squad', countUntil(film.beats, tick)),
  ];
}

function microsecondsOf(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) * 1000;
}

/** The dearest seek of a run, and its average floor. Each round seeks in a reel that is new. */
function costsOf(replay) {
  const { ticket, secret, actions } = replay;
  const rounds = Array.from({ length: ROUNDS }, () => {
    const reel = reelOf(replay);
    // The end of a scene has the most behind it.
    const times = reel.scenes.map(({ at, ticks }) => at + ticks - 1).reverse();
    return {
      seeks: times.map((time) => microsecondsOf(() => seek(reel, time))),
      floor: microsecondsOf(() => simulate(ticket, secret, actions)) / reel.battles.length,
    };
  });
  const seeks = rounds[0].seeks.map((_, place) => median(rounds.map(({ seeks }) => seeks[place])));
  return { seekUs: Math.max(...seeks), floorUs: median(rounds.map(({ floor }) => floor)) };
}

/** Runs of the `standard` bot, from the command, since the site may not import the bots. */
function botRuns(chapter) {
  const folder = mkdtempSync(join(tmpdir(), 'chaosforge-bench-'));
  try {
    const order = [`--chapter=${chapter}`, `--runs=${RUNS}`, '--seed=1'];
    execFileSync(process.execPath, [COMMAND, 'bot', ...order, '--out', join(folder, 'run')], {
      stdio: 'pipe',
    });
    return readdirSync(folder).map((file) => readReplay(readFileSync(join(folder, file))).replay);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const replays = CHAPTERS.flatMap(botRuns);
// Once for the compiler to warm up.
replays.slice(0, RUNS).forEach(costsOf);
const { seekUs, floorUs } = replays
  .map(costsOf)
  .reduce((a, b) => (a.seekUs / a.floorUs > b.seekUs / b.floorUs ? a : b));
report({
  what: 'The dearest seek / simulating one floor',
  ratio: seekUs / floorUs,
  atMost: 1,
  detail: `${seekUs.toFixed(0)} µs against ${floorUs.toFixed(0)} µs, in the worst of ${replays.length} runs`,
});
