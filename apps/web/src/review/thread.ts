import { defeatOf, marginsOf, reviewFloor } from '@chaosforge/review';
import type { InputOf, Job, JobKind, OutputOf } from './jobs';

const WORK: { [Kind in JobKind]: (input: InputOf<Kind>) => OutputOf<Kind> } = {
  margins: ({ state }) => marginsOf(state),
  defeat: ({ state, mustWinKey }) => defeatOf(state, mustWinKey),
  floor: reviewFloor,
};

function outputOf<Kind extends JobKind>({ kind, input }: Job<Kind>): OutputOf<Kind> {
  return WORK[kind](input);
}

// What a job throws reaches the page as the worker's `error` event.
addEventListener('message', ({ data }: MessageEvent<Job>) => postMessage(outputOf(data)));
