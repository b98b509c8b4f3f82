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
const { fighterStateAt, countUntil } = await import('../src/battle/battle-timeline.ts');
const { meterOf } = await import('../src/battle/meter.ts');
const { battleTimeOf, runTimelineOf, sceneAt } = await import('../src/theatre/run-timeline.ts');

const COMMAND = fileURLToPath(new URL('../../cli/bin/chaosforge.js', import.meta.url));
const CHAPTERS = SMALL ? [1] : [1, 5, 10];
const RUNS = SMALL ? 2 : 5;
const ROUNDS = SMALL ? 5 : 15;

/** All that the page looks up for a moment: the run's state, every fighter's, and the meter. */
function seek(runTimeline, time) {
  const scene = sceneAt(runTimeline, time);
  const battle = runTimeline.battles.findLast(({ at }) => at <= time);
  if (!battle) return [scene.state];
  const { timeline } = battle;
  const tick = battleTimeOf(battle, time);
  return [
    scene.state,
    timeline.fighters.map((fighter) => fighterStateAt(fighter, tick)),
    meterOf(timeline, 'dealt', 'squad', countUntil(timeline.timedEvents, tick)),
  ];
}

function microsecondsOf(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) * 1000;
}

/** The dearest seek of a run, and its average floor. Each round seeks in a new timeline. */
function costsOf(replay) {
  const { ticket, secret, actions } = replay;
  const rounds = Array.from({ length: ROUNDS }, () => {
    const runTimeline = runTimelineOf(replay);
    // The end of a scene has the most behind it.
    const times = runTimeline.scenes.map(({ at, ticks }) => at + ticks - 1).reverse();
    return {
      seeks: times.map((time) => microsecondsOf(() => seek(runTimeline, time))),
      floor:
        microsecondsOf(() => simulate({ ticket, secret }, actions)) / runTimeline.battles.length,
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
