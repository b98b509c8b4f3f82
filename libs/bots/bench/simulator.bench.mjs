// What a run costs to play beside what it costs to verify, and how the simulator scales.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { verifyRun } from '@chaosforge/replay';
import { report, SMALL } from '../../../scripts/bench/report.js';
import { playBatches, playPractice } from '../dist/index.js';
import { cpuMsOf } from '../../../scripts/bench/cpu.js';

const CHAPTER = 1;
const SEEDS = SMALL ? 100 : 1500;
// As many as the chapter I gate plays. Each thread spends its first seconds compiling.
const GATE_SEEDS = SMALL ? 100 : 10_000;
const RUNS = { random: 300, standard: 300, expert: 30 };

function costs(policy, runs) {
  const play = (first) =>
    Array.from({ length: runs }, (_, index) =>
      playPractice({ chapter: CHAPTER, policy, seed: String(first + index) }),
    );
  play(runs).forEach(verifyRun); // warms the compiler up
  let replays;
  const playMs = cpuMsOf(() => (replays = play(0))) / runs;
  const verifyMs = cpuMsOf(() => replays.forEach(verifyRun)) / runs;
  console.error(
    `${policy}: ${playMs.toFixed(1)} ms of CPU to play, ${verifyMs.toFixed(2)} ms to verify, ${(playMs / verifyMs).toFixed(0)} times`,
  );
}

/** In a process of its own, so that each measure has its own peak of memory. */
function simulate(policy, seeds, threads) {
  const args = [fileURLToPath(import.meta.url), policy, seeds, threads];
  return JSON.parse(execFileSync(process.execPath, args.map(String), { encoding: 'utf8' }));
}

const [policy, seeds, threads] = process.argv.slice(2);
if (threads) {
  const began = performance.now();
  const batch = { policy, chapter: CHAPTER, firstSeed: 1, seeds: Number(seeds), gridSeeds: 0 };
  await playBatches([batch], { threads: Number(threads) });
  const seconds = (performance.now() - began) / 1000;
  console.log(
    JSON.stringify({ seconds, peakMb: Math.round(process.resourceUsage().maxRSS / 1024) }),
  );
} else {
  for (const [name, runs] of Object.entries(RUNS)) costs(name, SMALL ? runs / 10 : runs);

  const [one, two] = [1, 2].map((count) => simulate('standard', GATE_SEEDS, count).seconds);
  report({
    what: 'Runs a second on two threads / on one',
    ratio: one / two,
    atLeast: 1.7,
    detail: `${GATE_SEEDS} runs take ${one.toFixed(1)} s on one thread, ${two.toFixed(1)} s on two`,
  });

  const [few, many] = [SEEDS, SEEDS * 10].map((count) => simulate('random', count, 2).peakMb);
  report({
    what: 'Peak memory for ten times the seeds / the usual',
    ratio: many / few,
    atMost: 1.2,
    detail: `${many} and ${few} MB`,
  });
}
