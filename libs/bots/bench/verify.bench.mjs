// Battle events a CPU-second when whole runs are verified, beside Pokémon Showdown's replays.
import { isBattleEvent } from '@chaosforge/engine';
import { simulate, verifyRun } from '@chaosforge/replay';
import { median, report, SMALL } from '../../../scripts/bench/report.js';
import { playPractice } from '../dist/index.js';
import { meanCpuMsOf } from '../../../scripts/bench/cpu.js';
import { recordBattle } from './showdown.mjs';

const CHAPTERS = 10;
const RUNS = SMALL ? 20 : 100;
const BATTLES = 16;
const WARM_UP_MS = SMALL ? 3_000 : 10_000;
const ROUNDS = SMALL ? 1 : 5;
const ROUND_MS = 3_000;

function recordRun(index) {
  const run = playPractice({
    chapter: (index % CHAPTERS) + 1,
    policy: 'standard',
    seed: `${index}`,
  });
  let events = 0;
  simulate(run, run.actions, {
    onEvent: (event) => isBattleEvent(event) && events++,
  });
  const replay = () => {
    if (verifyRun(run).result?.score !== run.result.score) throw new Error(`Run ${index} strayed.`);
  };
  return { events, replay };
}

function eventsASecond(games, durationMs) {
  const events = games.reduce((sum, game) => sum + game.events, 0);
  return (events * 1000) / meanCpuMsOf(() => games.forEach(({ replay }) => replay()), durationMs);
}

const runs = Array.from({ length: RUNS }, (_, index) => recordRun(index));
const battles = Array.from({ length: BATTLES }, (_, index) => recordBattle(index));
const round = (durationMs) => [runs, battles].map((games) => eventsASecond(games, durationMs));

round(WARM_UP_MS);
const rounds = Array.from({ length: ROUNDS }, () => round(ROUND_MS));
const [ours, theirs] = [0, 1].map((side) => Math.round(median(rounds.map((pair) => pair[side]))));
const eventsARun = runs.reduce((sum, { events }) => sum + events, 0) / RUNS;
report({
  what: 'Battle events a CPU-second / Pokémon Showdown',
  ratio: median(rounds.map(([one, other]) => one / other)),
  atLeast: 100,
  detail: `${ours} and ${theirs}; a run has ${Math.round(eventsARun)} events and takes ${((eventsARun * 1000) / ours).toFixed(1)} ms`,
});
