import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { sumOf, type Ruleset } from '@chaosforge/engine';
import { emptyCareerTally, type CareerTally, type Careers } from '../career/career.js';
import type { Batch, Study } from './batch.js';
import { addInto, emptyTally } from './tally.js';

/** Slices of about half a second keep every thread busy to the end. */
const SEEDS_PER_SLICE = { random: 60, standard: 20, expert: 2, unmerging: 2, thrifty: 2 };

/** A thread keeps only sums. Without limits, V8 lets garbage pile up the longer it runs. */
const HEAP = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 256 };

export type Job = Batch | Careers;

/** A job, and the sums that its results are added to. */
type Task = readonly [job: Job, sums: object];

function sliceSizeOf(job: Job): number {
  return 'policy' in job ? SEEDS_PER_SLICE[job.policy] : 1;
}

function* slicesOf(tasks: readonly Task[]): Generator<Task, void> {
  for (const [job, sums] of tasks) {
    const size = sliceSizeOf(job);
    for (let done = 0; done < job.seeds; done += size) {
      const range = { firstSeed: job.firstSeed + done, seeds: Math.min(size, job.seeds - done) };
      const slice =
        'policy' in job
          ? {
              ...job,
              ...range,
              gridSeeds: job.gridSeeds - done,
              raceSeeds: (job.raceSeeds ?? 0) - done,
            }
          : { ...job, ...range, wholeSeeds: job.wholeSeeds - done };
      yield [slice, sums];
    }
  }
}

export interface PoolOptions {
  /** Each thread finds the ruleset by its id, so it must be one that the game lists. */
  readonly rules: Ruleset;
  readonly threads: number;
  /** Told the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** The sums do not depend on the threads. */
async function perform(
  tasks: readonly Task[],
  { rules, threads, onProgress }: PoolOptions,
): Promise<void> {
  const workOf = ([job]: Task): number => job.seeds / sliceSizeOf(job);
  const work = sumOf(tasks, workOf);
  const slices = slicesOf(tasks);
  let done = 0;

  const drain = async (): Promise<void> => {
    let worker: Worker | undefined;
    try {
      // The threads share one generator. If one of them fails, it ends for all.
      for (const slice of slices) {
        const [job, sums] = slice;
        worker ??= new Worker(new URL('./thread.js', import.meta.url), {
          resourceLimits: HEAP,
          workerData: rules.id,
        });
        worker.postMessage(job);
        const [more] = (await once(worker, 'message')) as [object];
        addInto(sums, more);
        onProgress?.((done += workOf(slice)) / work);
      }
    } finally {
      await worker?.terminate();
    }
  };
  await Promise.all(Array.from({ length: threads }, drain));
}

export async function playBatches(
  batches: readonly Batch[],
  options: PoolOptions,
): Promise<Study[]> {
  const studies = batches.map((batch) => ({ batch, tally: emptyTally() }));
  await perform(
    studies.map(({ batch, tally }) => [batch, tally]),
    options,
  );
  return studies;
}

export async function playAllCareers(careers: Careers, options: PoolOptions): Promise<CareerTally> {
  const tally = emptyCareerTally(options.rules, careers.days);
  await perform([[careers, tally]], options);
  return tally;
}
