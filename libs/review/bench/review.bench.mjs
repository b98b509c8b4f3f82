// What a whole review costs, beside what `expert` takes to play ten runs of the same chapter.
import { playPractice } from '@chaosforge/bots';
import { drawKeys } from '@chaosforge/replay';
import { cpuMsOf } from '../../../scripts/bench/cpu.js';
import { report, SMALL } from '../../../scripts/bench/report.js';
import { reviewRun } from '../dist/index.js';

const CHAPTERS = SMALL ? [1] : [1, 5, 10];
const EXPERT_RUNS = 10;
const REVIEWS = SMALL ? 4 : 10;

const play = (chapter, policy, count) =>
  Array.from({ length: count }, (_, index) => playPractice({ chapter, policy, seed: `${index}` }));

function review(replay) {
  reviewRun({ ...replay, keys: drawKeys(replay, replay.actions) });
}

review(play(1, 'expert', EXPERT_RUNS)[0]);
for (const chapter of CHAPTERS) {
  const expert = cpuMsOf(() => play(chapter, 'expert', EXPERT_RUNS));
  const reviews = play(chapter, 'standard', REVIEWS).map((run) => cpuMsOf(() => review(run)));
  const dearest = Math.max(...reviews);
  report({
    what: `CPU for the dearest of ${REVIEWS} reviews / for ${EXPERT_RUNS} runs of expert, chapter ${chapter}`,
    ratio: dearest / expert,
    atMost: 1,
    detail: `${dearest.toFixed(0)} and ${expert.toFixed(0)} ms`,
  });
}
