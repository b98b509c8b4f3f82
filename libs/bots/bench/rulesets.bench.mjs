// What it costs to verify a run under ruleset 2, beside ruleset 1.
import { rulesetOf } from '@chaosforge/content';
import { verifyRun } from '@chaosforge/replay';
import { median, report, SMALL } from '../../../scripts/bench/report.js';
import { playPractice } from '../dist/index.js';
import { cpuMsOf } from '../../../scripts/bench/cpu.js';

const CHAPTERS = 10;
/** One seed is another run in each ruleset, so it takes many for their lengths to even out. */
const RUNS = SMALL ? 100 : 400;
const ROUNDS = SMALL ? 3 : 7;

function recordRuns(rules) {
  return Array.from({ length: RUNS }, (_, index) =>
    playPractice({ rules, chapter: (index % CHAPTERS) + 1, policy: 'standard', seed: `${index}` }),
  );
}

function verify(run) {
  if (verifyRun(run).result?.score !== run.result.score) throw new Error('A run strayed.');
}

const sides = [1, 2].map((id) => recordRuns(rulesetOf(id)));
const round = () => sides.map((runs) => cpuMsOf(() => runs.forEach(verify)) / RUNS);

round();
const rounds = Array.from({ length: ROUNDS }, round);
const [first, second] = [0, 1].map((side) => median(rounds.map((pair) => pair[side])).toFixed(2));
report({
  what: 'CPU to verify a run of ruleset 2 / of ruleset 1',
  ratio: median(rounds.map(([one, two]) => two / one)),
  atMost: 1.1,
  detail: `${second} and ${first} ms`,
});
